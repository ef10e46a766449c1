import { contextOf } from '#server/core/sites/access.ts';
import type { ProgrammeFile } from '#server/formats/programme/read-programme.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { discardUpload, readUpload, storeUpload } from '#server/platform/uploads.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { PROGRAMME_LIMITS, programmeImportInput } from '#shared/programme-import.ts';
import type { ProgrammeImport, ProgrammeWarning, TalkField } from '#shared/programme-import.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { toIso } from '#shared/time.ts';
import { changeProgramme } from './changes.ts';
import { planImport, type PlannedTalk } from './import-plan.ts';
import { writePlan } from './import-writes.ts';
import { loadStoredTalks } from './stored-talks.ts';

export const TALK_OUTCOMES = ['added', 'updated', 'cancelled'] as const;
type Outcome = (typeof TALK_OUTCOMES)[number];

export interface TalkChange {
  outcome: Outcome;
  title: string;
  room: string | null;
  start: string | null;
  fields: TalkField[];
}

export interface ProgrammeReport extends Record<
  Outcome | 'unchanged' | 'rooms' | 'speakers',
  number
> {
  /** The first of them, with cancellations and updates before additions. */
  changes: TalkChange[];
  warnings: ProgrammeWarning[];
  warningCount: number;
}

export function uploadProgramme(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  body: AsyncIterable<Buffer>,
): Promise<string> {
  requirePermission(viewer, editionId, 'organise');
  return storeUpload(hub, editionId, body, PROGRAMME_LIMITS.fileBytes);
}

/** All of the file or none of it. Talks keep their ids, and so their place in agendas. */
export async function importProgramme(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: ProgrammeImport,
): Promise<ProgrammeReport> {
  requirePermission(viewer, editionId, 'organise');
  const { uploadId, dryRun, timezone, dateOrder, keepMissing } = parseOrRefuse(
    programmeImportInput,
    input,
  );
  const { readProgrammeInThread } = await import('./reading-thread.ts');
  const file = await readProgrammeInThread({
    bytes: await readUpload(hub, editionId, uploadId),
    timezone: timezone ?? (await contextOf(hub.db, editionId)).timezone,
    dateOrder,
  });
  const planOn = async (db: Db): Promise<PlannedTalk[]> =>
    planImport(file.talks, await loadStoredTalks(db, editionId), keepMissing ?? false);
  if (dryRun) return reportOn(file, await planOn(hub.db));

  const report = await changeProgramme(hub, editionId, async (change) => {
    const plan = await planOn(change.db);
    await writePlan(change, editionId, plan, file.speakers);
    return reportOn(file, plan);
  });
  await discardUpload(hub, uploadId);
  return report;
}

function outcomeOf({ before, after, changed }: PlannedTalk): Outcome | null {
  if (!before) return 'added';
  if (changed.includes('cancelled') && after.cancelled) return 'cancelled';
  return changed.length > 0 ? 'updated' : null;
}

function reportOn(
  { talks, speakers, warnings }: ProgrammeFile,
  plan: PlannedTalk[],
): ProgrammeReport {
  const groups = Map.groupBy(plan, outcomeOf);
  const count = (outcome: Outcome | null): number => groups.get(outcome)?.length ?? 0;
  const changes = TALK_OUTCOMES.toReversed().flatMap((outcome) =>
    (groups.get(outcome) ?? []).map(({ after: { title, room, startsAt }, changed }) => ({
      outcome,
      title,
      room,
      start: startsAt === null ? null : toIso(startsAt),
      fields: outcome === 'updated' ? changed : [],
    })),
  );
  return {
    added: count('added'),
    updated: count('updated'),
    cancelled: count('cancelled'),
    unchanged: count(null),
    rooms: new Set(talks.flatMap(({ room }) => room ?? [])).size,
    speakers: speakers.length,
    changes: changes.slice(0, PROGRAMME_LIMITS.reportRows),
    warnings: warnings.slice(0, PROGRAMME_LIMITS.reportRows),
    warningCount: warnings.length,
  };
}
