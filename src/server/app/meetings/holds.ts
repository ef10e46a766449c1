// What is taken, of people's time and of the tables. It compares times, never slots.
import { sql } from 'kysely';
import type { Db } from '#server/platform/database/tables.ts';
import { LIVE_STATES, MEETING_LIMITS, overlapping, type MeetingState } from '#shared/meetings.ts';
import type { Span } from '#shared/programme.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import type { Change } from './change.ts';
import type { Area } from './plan.ts';

const LONGEST = MEETING_LIMITS.minutes.max * MINUTE;

/** A meeting that is being moved does not stand in its own way. */
interface Scope {
  editionId: number;
  except?: number;
}

/** The rest of the event. */
export const onwards = (now: number): Span => ({ startsAt: now, endsAt: Number.MAX_SAFE_INTEGER });

export function busyTimesOf(db: Db, editionId: number, accountIds: number[]): Promise<Hold[]> {
  return db
    .selectFrom('busyTimes')
    .select(['accountId', 'startsAt', 'endsAt'])
    .where('editionId', '=', editionId)
    .where('accountId', 'in', accountIds)
    .execute();
}

export type Hold = Span & { accountId: number };

export function meetingTimesOf(
  db: Db,
  { editionId, except = 0 }: Scope,
  accountIds: number[],
): Promise<Hold[]> {
  return db
    .selectFrom('meetingMembers')
    .innerJoin('meetings', 'meetings.id', 'meetingMembers.meetingId')
    .select(['accountId', 'startsAt', 'endsAt'])
    .where('accountId', 'in', accountIds)
    .where('editionId', '=', editionId)
    .where('state', 'in', LIVE_STATES)
    .where('id', '<>', except)
    .execute();
}

export async function requireFree(
  { db, editionId, now }: Change,
  span: Span,
  { asker, accountIds, except }: { asker: number; accountIds: number[]; except?: number },
): Promise<void> {
  const meetings = await meetingTimesOf(db, { editionId, except }, accountIds);
  const busy = await busyTimesOf(db, editionId, accountIds);
  const taken = [...meetings, ...busy].filter(overlapping(span));
  if (taken.some(({ accountId }) => accountId === asker))
    throw new Refusal('error.meeting_you_are_busy');
  if (taken.length > 0) throw new Refusal('error.meeting_they_are_busy');
  const ahead = Map.groupBy(meetings.filter(overlapping(onwards(now))), (hold) => hold.accountId);
  const max = MEETING_LIMITS.meetings;
  if (ahead.values().some(({ length }) => length >= max))
    throw new Refusal('error.too_many_meetings', { max });
}

export interface TableUse extends Span {
  areaId: number | null;
  state: MeetingState;
  tables: number[];
}

/** A row for each area and time, however many tables there are. */
export async function tableUse(
  db: Db,
  { editionId, except = 0 }: Scope,
  { startsAt, endsAt }: Span,
): Promise<TableUse[]> {
  const rows = await db
    .selectFrom('meetings')
    .select(['areaId', 'state', 'startsAt', 'endsAt'])
    .select(sql<string>`string_agg(CAST(table_number AS text), ',')`.as('tables'))
    .where('editionId', '=', editionId)
    .where('startsAt', '>', startsAt - LONGEST)
    .where('startsAt', '<', endsAt)
    .where('endsAt', '>', startsAt)
    .where('kind', '=', 'table')
    .where('state', 'in', LIVE_STATES)
    .where('id', '<>', except)
    .groupBy(['areaId', 'state', 'startsAt', 'endsAt'])
    .execute();
  return rows.map((row) => ({ ...row, tables: row.tables.split(',').map(Number) }));
}

export interface Seat {
  areaId: number;
  place: string;
  tableNumber: number;
}

/** The lowest free table of each area that has one, given the use at one time. */
export function freeSeats(areas: Area[], use: TableUse[]): Seat[] {
  return areas.flatMap(({ id: areaId, name: place, tables }) => {
    const taken = new Set(use.flatMap((row) => (row.areaId === areaId ? row.tables : [])));
    let tableNumber = 1;
    while (taken.has(tableNumber)) tableNumber += 1;
    return tableNumber <= tables ? { areaId, place, tableNumber } : [];
  });
}
