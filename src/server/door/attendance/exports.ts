import { z } from 'zod';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { wordsOf, type ExportRow, type ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ATTENDANCE_FILTERS } from '#shared/attendance/course.ts';
import type { Visit } from '#shared/attendance/visits.ts';
import type { ExportParams } from '#shared/export.ts';
import { rowId, text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { checkpointOf } from '#shared/roster.ts';
import { MINUTE, toIso } from '#shared/time.ts';
import { STANDINGS } from '#shared/attendance/hours.ts';
import { allAttendees, type Attendee } from './attendees.ts';
import { courseOf } from './courses.ts';
import { named, PASSES, registerOf } from './register.ts';
import { peopleIn } from './rooms.ts';

const WHO = ['code', 'lastName', 'firstName', 'company'];
const whoIs = ({ code, lastName, firstName, company }: Attendee): ExportRow['values'] => ({
  code,
  lastName,
  firstName,
  company,
});
const id = z.coerce.number().pipe(rowId);

/** One row for each ticket, day and checkpoint. A visit with no exit adds no minutes. */
export async function exportAttendance(hub: Hub, editionId: number): Promise<ExportTable> {
  const rules = await loadEditionRules(hub.db, editionId);
  function rowOf(attendee: Attendee, [first, ...later]: Visit[]): ExportRow[] {
    if (!first) return [];
    const ended = [first, ...later].flatMap(({ entry, until }) =>
      until === null ? [] : [{ from: entry.at, until }],
    );
    const last = ended.at(-1);
    const values = {
      day: first.day,
      checkpoint: checkpointOf(rules, first.entry.checkpointId).name,
      firstEntry: toIso(first.entry.at),
      lastExit: last ? toIso(last.until) : null,
      minutes: Math.floor(ended.reduce((sum, { from, until }) => sum + until - from, 0) / MINUTE),
      missingExit: ended.length <= later.length,
    };
    return [{ values: { ...whoIs(attendee), ...values } }];
  }
  async function* rows(): AsyncGenerator<ExportRow[]> {
    for await (const page of allAttendees(hub.db, rules)) {
      yield page.flatMap((attendee) => {
        const stays = Map.groupBy(
          attendee.visits,
          ({ day, entry }) => `${day} ${entry.checkpointId}`,
        );
        return [...stays.values()].flatMap((visits) => rowOf(attendee, visits));
      });
    }
  }
  return {
    columns: [...WHO, 'day', 'checkpoint', 'firstEntry', 'lastExit', 'minutes', 'missingExit'],
    rows,
  };
}

const registerSchema = z.object({
  course: id,
  filter: z.enum(ATTENDANCE_FILTERS).default('all'),
  search: text(LIMITS.search).optional(),
});

export async function exportRegister(
  hub: Hub,
  editionId: number,
  params: ExportParams,
): Promise<ExportTable> {
  const { course, filter, search } = parseOrRefuse(registerSchema, params);
  const all = await registerOf(hub, editionId, await courseOf(hub.db, editionId, course));
  return {
    columns: [...WHO, 'minutes', 'needed', 'standing', 'missingExit', 'credits'],
    words: { standing: wordsOf(STANDINGS, (t, word) => t(`attendance.standing.${word}`)) },
    rows: named(all, search)
      .filter(({ hours }) => PASSES[filter](hours))
      .map((line) => ({ values: { ...whoIs(line), ...line.hours } })),
  };
}

const roomSchema = z.object({ checkpointId: id, talkId: id.optional() });

export async function exportRoom(
  hub: Hub,
  editionId: number,
  params: ExportParams,
): Promise<ExportTable> {
  const present = await peopleIn(hub, { editionId, ...parseOrRefuse(roomSchema, params) });
  return {
    columns: [...WHO, 'firstEntry', 'minutes', 'missingExit'],
    rows: present.map((one) => ({
      values: {
        ...whoIs(one),
        firstEntry: toIso(one.since),
        minutes: one.minutes,
        missingExit: one.noExit,
      },
    })),
  };
}
