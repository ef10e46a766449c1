import { setImmediate as letOthersRun } from 'node:timers/promises';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { badgeContent, PREVIEW_CODE } from '#shared/badge/content.ts';
import type { BadgeProblem } from '#shared/badge/problems.ts';
import { numberIn, type Page } from '#shared/paging.ts';
import { fullName } from '#shared/roster.ts';
import { requireResolution, type BadgeSample } from './designer.ts';
import { loadWearers, WEARERS_PAGE } from './wearers.ts';

/** The longest that a scan waits for the check, but for the badge in hand. */
const TURN_MS = 4;

export interface BadgeFinding {
  problem: BadgeProblem;
  /** Whose template it is; null for the default. */
  templateOf: number | null;
  /** Null when it is the template's fault, whoever wears it. */
  wearer: BadgeSample | null;
}

export interface BadgeCheckPage extends Page<BadgeFinding> {
  checked: number;
}

/**
 * Checks one page of the tickets that are not cancelled against the saved templates, and with the
 * first page the templates themselves. The hub keeps nothing between pages: to cancel, stop asking.
 */
export async function checkBadges(
  hub: Hub,
  editionId: number,
  { dpi, after }: { dpi: number; after?: string | null },
): Promise<BadgeCheckPage> {
  requireResolution(dpi);
  const { createTextCheck, templateProblems } = await import('#badge/inspect.ts');
  const rules = await loadEditionRules(hub.db, editionId);
  const { typeTemplates = [] } = rules;
  const findings: BadgeFinding[] = [];

  if (!after) {
    const standard = { ticketTypeId: null, template: rules.template };
    for (const { ticketTypeId: templateOf, template } of [standard, ...typeTemplates]) {
      for (const problem of templateProblems(template, dpi))
        findings.push({ problem, templateOf, wearer: null });
      await letOthersRun();
    }
  }

  const page = await loadWearers(hub.db, editionId, { after: numberIn(after) ?? -1 });
  const expected = page.filter(({ status }) => status !== 'cancelled');
  const problemsOf = createTextCheck(dpi);
  let turnEnds = 0;
  for (const person of expected) {
    if (performance.now() > turnEnds) {
      await letOthersRun();
      turnEnds = performance.now() + TURN_MS;
    }
    const { id: ticketId, ticketTypeId } = person;
    const hasOwn = typeTemplates.some((own) => own.ticketTypeId === ticketTypeId);
    for (const problem of problemsOf(badgeContent(rules, person, PREVIEW_CODE))) {
      const wearer = { ticketId, name: fullName(person), ticketTypeId };
      findings.push({ problem, templateOf: hasOwn ? ticketTypeId : null, wearer });
    }
  }
  const next = page[WEARERS_PAGE - 1]?.position.toString() ?? null;
  return { items: findings, next, checked: expected.length };
}
