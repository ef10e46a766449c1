import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { badgeContent, isPrintableColumn, PREVIEW_CODE, testBadge } from '#shared/badge/content.ts';
import type { BadgeProblem } from '#shared/badge/problems.ts';
import { parseTemplate, type BadgeTemplate } from '#shared/badge/template.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { RESOLUTIONS } from '#shared/printer-settings.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { CERTIFICATE_FIELDS } from '#shared/attendance/certificate.ts';
import { pendingSheets, type Sheets } from './sheets.ts';
import { allWearers, loadWearers } from './wearers.ts';

const SAMPLES_A_TYPE = 25;

export interface BadgeSample {
  ticketId: string;
  name: string;
  ticketTypeId: number | null;
}

export interface TicketTypeDesign {
  id: number;
  name: string;
  template: BadgeTemplate | null;
}

export interface BadgeDesigns {
  template: BadgeTemplate;
  ticketTypes: TicketTypeDesign[];
  columns: string[];
  samples: BadgeSample[];
  ticketCount: number;
  pendingSheets: Sheets | null;
}

export interface BadgePreview {
  picture: string;
  problems: BadgeProblem[];
}

const longestFirst = (samples: BadgeSample[]): BadgeSample[] =>
  samples.toSorted((a, b) => b.name.length - a.name.length);

export async function badgeDesigns(hub: Hub, editionId: number): Promise<BadgeDesigns> {
  const columns = new Set<string>();
  const samples = new Map<number | null, BadgeSample[]>();
  let ticketCount = 0;
  for await (const page of allWearers(hub.db, editionId)) {
    const expected = page.filter(({ status }) => status !== 'cancelled');
    ticketCount += expected.length;
    for (const { custom } of page) for (const column of Object.keys(custom)) columns.add(column);
    for (const [ticketTypeId, people] of Map.groupBy(expected, (one) => one.ticketTypeId)) {
      const named = people.map((one) => ({ ticketId: one.id, name: fullName(one), ticketTypeId }));
      const longest = longestFirst([...(samples.get(ticketTypeId) ?? []), ...named]);
      samples.set(ticketTypeId, longest.slice(0, SAMPLES_A_TYPE));
    }
  }

  const { template, typeTemplates, fields = [] } = await loadEditionRules(hub.db, editionId);
  for (const { key } of fields) columns.add(key);
  const types = await hub.db
    .selectFrom('ticketTypes')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .execute();
  return {
    template,
    ticketTypes: types
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((type) => ({
        ...type,
        template: typeTemplates?.find((own) => own.ticketTypeId === type.id)?.template ?? null,
      })),
    columns: [...columns].filter(isPrintableColumn).slice(0, LIMITS.guestListColumns),
    samples: longestFirst([...samples.values()].flat()),
    ticketCount,
    pendingSheets: await pendingSheets(hub, editionId),
  };
}

export function requireResolution(dpi: number): void {
  if (!RESOLUTIONS.some((known) => known === dpi))
    throw new Refusal('error.invalid_input', { field: 'dpi' });
}

/** Draws a template that need not be saved. Its code admits nobody, whoever's name is on it. */
export async function previewBadge(
  hub: Hub,
  editionId: number,
  request: { template?: unknown; ticketId?: string | null; dpi: number },
): Promise<BadgePreview> {
  const { ticketId, dpi } = request;
  requireResolution(dpi);
  const { eventName, fields } = await loadEditionRules(hub.db, editionId);
  const edition = { eventName, fields, template: parseTemplate(request.template) };
  let badge = { ...testBadge(edition), code: PREVIEW_CODE };
  if (ticketId) {
    const id = parseOrRefuse(recordId, ticketId);
    const [wearer] = await loadWearers(hub.db, editionId, { id });
    if (!wearer) throw new Refusal('error.unknown_ticket');
    badge = badgeContent(edition, wearer, PREVIEW_CODE);
  }
  // The same designer lays out certificates.
  badge = { ...badge, fields: { ...badge.fields, ...CERTIFICATE_FIELDS } };
  const [{ drawBadge }, { toDataUrl }, { createTextCheck, templateProblems }] = await Promise.all([
    import('#badge/draw.ts'),
    import('#badge/png.ts'),
    import('#badge/inspect.ts'),
  ]);
  return {
    picture: toDataUrl(drawBadge(badge, dpi)),
    problems: [...templateProblems(edition.template, dpi), ...createTextCheck(dpi)(badge)],
  };
}
