import { runImport, type ImportRequest } from '#server/core/imports/frame.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { FileReading } from '#shared/imports.ts';
import { PROGRAMME_LIMITS, programmeImportInput } from '#shared/programme-import.ts';
import type { ProgrammeImport, ProgrammeWarning, TalkField } from '#shared/programme-import.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { toIso } from '#shared/time.ts';
import { changeProgramme } from './changes.ts';
import type { PlannedTalk } from './import-plan.ts';
import { writePlan } from './import-writes.ts';
import type { Planned } from './reading-thread.ts';
import { loadKnownProgramme } from './stored-talks.ts';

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

/** All of the file or none of it. Talks keep their ids, and so their place in agendas. */
export function importProgramme(
  hub: Hub,
  editionId: number,
  input: ImportRequest & ProgrammeImport,
): Promise<FileReading & ProgrammeReport> {
  const { timezone, dateOrder, keepMissing } = parseOrRefuse(programmeImportInput, input);
  const order = dateOrder ? [{ question: 'date-order', answer: dateOrder }] : [];
  const request = { ...input, answers: [...(input.answers ?? []), ...order] };
  let version = 0;

  return runImport<Planned, ProgrammeReport>(hub, editionId, request, {
    kind: 'programme',
    async read(file) {
      const { planProgrammeInThread } = await import('./reading-thread.ts');
      const site = (await contextOf(hub.db, editionId)).timezone;
      version = await versionOf(hub.db, editionId);
      const known = await loadKnownProgramme(hub.db, editionId);
      const setting = { isPart: keepMissing === true, timezone: site };
      return planProgrammeInThread({ file, fileZone: timezone ?? site, known, ...setting });
    },
    preview: reportOn,
    apply: (writing, planned) =>
      changeProgramme(writing, editionId, async (change) => {
        if ((await versionOf(change.db, editionId)) !== version + 1)
          throw new Refusal('error.programme_changed');
        await writePlan(change, editionId, planned.plan);
        return reportOn(planned);
      }),
  });
}

async function versionOf(db: Db, editionId: number): Promise<number> {
  const edition = db.selectFrom('editions').select('programmeVersion').where('id', '=', editionId);
  return (await edition.executeTakeFirstOrThrow()).programmeVersion;
}

function outcomeOf({ before, after, changed }: PlannedTalk): Outcome | null {
  if (!before) return 'added';
  if (changed.includes('cancelled') && after.cancelled) return 'cancelled';
  return changed.length > 0 ? 'updated' : null;
}

function reportOn({ programme: { talks, speakers, warnings }, plan }: Planned): ProgrammeReport {
  const groups = Map.groupBy(plan.talks, outcomeOf);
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
