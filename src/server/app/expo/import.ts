import type { Updateable } from 'kysely';
import { runImport, type ImportRequest } from '#server/core/imports/frame.ts';
import type { StandRow } from '#server/formats/read-stands.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { STAND_COLUMNS, type StandColumn, type StandProblem } from '#shared/expo-import.ts';
import { EXPO_LIMITS, EXPO_PARTS, type ExpoPart, type StandLink } from '#shared/expo.ts';
import type { FileReading } from '#shared/imports.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { changeExpo } from './access.ts';
import { idNamed, planStands, type Known, type PlannedStand } from './import-plan.ts';
import { addPart, nameKey, partsOf } from './parts.ts';
import { passCounts } from './passes.ts';
import { carryVotes, requireRoomFor, ticketTypesOf } from './stands.ts';
import { recruit } from './team.ts';

const COLUMN_OF = { expos: 'expo', categories: 'category', tiers: 'tier' } as const;
const FIRST_EXPO = 'Expo';

export interface StandChange {
  name: string;
  isNew: boolean;
  columns: StandColumn[];
}

export interface StandReport {
  added: number;
  updated: number;
  unchanged: number;
  /** How many are named, and so mailed. */
  managers: number;
  /** The expos, categories and tiers that the file brings. */
  newParts: string[];
  changes: StandChange[];
  problems: StandProblem[];
  problemCount: number;
}

interface Plan {
  known: Known;
  planned: PlannedStand[];
  newParts: [ExpoPart, string][];
  report: StandReport;
}

function partsBrought({ parts }: Known, planned: PlannedStand[]): Plan['newParts'] {
  return EXPO_PARTS.flatMap((part) => {
    const fallback = part === 'expos' && parts.expos.length === 0 ? FIRST_EXPO : '';
    const names = planned
      .map(({ changes }) => changes[COLUMN_OF[part]] ?? fallback)
      .filter(Boolean);
    const fresh = [...Map.groupBy(names, nameKey).values()].flatMap(([name]) =>
      name && idNamed(parts[part], name) === null ? name : [],
    );
    const max = EXPO_LIMITS.parts;
    if (parts[part].length + fresh.length > max)
      throw new Refusal('error.too_many_expo_parts', { max });
    return fresh.map((name): [ExpoPart, string] => [part, name]);
  });
}

async function planImport(db: Db, editionId: number, rows: StandRow[]): Promise<Plan> {
  const known = {
    stands: await db
      .selectFrom('stands')
      .select(['id', 'name', 'expoId', 'links', 'imported'])
      .where('editionId', '=', editionId)
      .execute(),
    parts: await partsOf(db, editionId),
    ticketTypes: await ticketTypesOf(db, editionId),
    passesNamed: await passCounts(db, editionId),
  };
  const { planned: all, problems } = planStands(rows, known);
  const planned = all.filter(({ changes }) => Object.keys(changes).length > 0);
  const added = planned.filter(({ stand }) => !stand).length;
  requireRoomFor(known.stands.length + added);
  const newParts = partsBrought(known, planned);
  const report = {
    added,
    updated: planned.length - added,
    unchanged: all.length - planned.length,
    managers: planned.filter(({ changes }) => changes.manager).length,
    newParts: newParts.map(([, name]) => name),
    changes: planned.map(({ name, stand, changes }) => ({
      name,
      isNew: !stand,
      columns: STAND_COLUMNS.filter((column) => column in changes),
    })),
    problems: problems.slice(0, LIMITS.importReportRows),
    problemCount: problems.length,
  };
  return { known, planned, newParts, report };
}

/** The file's website takes the place of the one that it gave before, and other links stay. */
function linksAfter({ stand, before, changes: { website } }: PlannedStand): string {
  const others = (JSON.parse(stand?.links ?? '[]') as StandLink[]).filter(
    ({ url }) => url !== before.website && url !== website,
  );
  if (!website || others.length >= EXPO_LIMITS.links) return JSON.stringify(others);
  const name = new URL(website).hostname.replace(/^www\./, '').slice(0, EXPO_LIMITS.name);
  return JSON.stringify([{ name, url: website }, ...others]);
}

function valuesOf(plan: PlannedStand, { parts, ticketTypes }: Known): Updateable<Tables['stands']> {
  const { booth, summary, description, category, tier, website, passes, passType } = plan.changes;
  return {
    booth,
    summary,
    description,
    imported: JSON.stringify(plan.imported),
    ...(category !== undefined && { categoryId: idNamed(parts.categories, category) }),
    ...(tier !== undefined && { tierId: idNamed(parts.tiers, tier) }),
    ...(website !== undefined && { links: linksAfter(plan) }),
    ...(passes !== undefined && { passQuota: Number(passes) }),
    ...(passType !== undefined && { passTypeId: idNamed(ticketTypes, passType) }),
  };
}

async function write(
  hub: Hub,
  editionId: number,
  invitedBy: number,
  { known, planned, newParts }: Plan,
): Promise<void> {
  const { db } = hub;
  const { expos } = known.parts;
  const homeId = expos[0]?.id;
  for (const [part, name] of newParts)
    known.parts[part].push({ id: await addPart(db, { editionId, part }, name), name });
  for (const plan of planned) {
    const { stand, name, changes } = plan;
    const expoId =
      idNamed(expos, changes.expo) ?? stand?.expoId ?? homeId ?? idNamed(expos, FIRST_EXPO) ?? 0;
    const values = { ...valuesOf(plan, known), editionId, expoId, name };
    const { id: standId } = await (
      stand
        ? db.updateTable('stands').set(values).where('id', '=', stand.id).returning('id')
        : db.insertInto('stands').values(values).returning('id')
    ).executeTakeFirstOrThrow();
    if (stand && stand.expoId !== expoId) await carryVotes(db, standId, expoId);
    if (changes.manager)
      await recruit(
        hub,
        { editionId, standId, name },
        { email: changes.manager, isManager: true, invitedBy },
      );
  }
}

/** All or nothing. Stands that the file lacks are left alone. */
export async function importStands(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, ...request }: ImportRequest & { editionId: number },
): Promise<FileReading & StandReport> {
  return runImport<StandRow[], StandReport>(hub, editionId, request, {
    kind: 'stands',
    read: async (file) => (await import('./reading-thread.ts')).readStandsInThread(file),
    preview: async (rows) => (await planImport(hub.db, editionId, rows)).report,
    apply: (writing, rows) =>
      changeExpo(writing, editionId, async (db) => {
        const plan = await planImport(db, editionId, rows);
        const [problem] = plan.report.problems;
        if (problem) throw new Refusal('error.stand_file_problems', { row: problem.row });
        await write({ ...writing, db }, editionId, viewer.accountId, plan);
        return plan.report;
      }),
  });
}
