// What has happened to each of some tickets, in the shapes of the roster.
import type { Db } from '#server/platform/database/tables.ts';
import type { Badge, Passage, TicketEdit } from '#shared/roster.ts';
import { fieldsOf, type TicketChanges } from '#shared/ticket-changes.ts';

type ByTicket<Record> = Map<string | null, Record[]>;

function byTicket<Row extends { ticketId: string | null }, Record>(
  rows: Row[],
  toRecord: (row: Omit<Row, 'ticketId'>) => Record,
): ByTicket<Record> {
  const groups: ByTicket<Record> = new Map();
  for (const { ticketId, ...row } of rows)
    groups.set(ticketId, [...(groups.get(ticketId) ?? []), toRecord(row)]);
  return groups;
}

/** Without what is null, which the roster leaves out. */
export const present = <Values extends object>(
  values: Values,
): { [Key in keyof Values]?: NonNullable<Values[Key]> } =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== null && value !== undefined),
  ) as never;

export async function passagesOf(db: Db, ids: string[]): Promise<ByTicket<Passage>> {
  const rows = await db
    .selectFrom('scans')
    .leftJoin('stations', 'stations.id', 'scans.stationId')
    .leftJoin('undos', (join) =>
      join.onRef('undos.scanId', '=', 'scans.id').onRef('undos.ticketId', '=', 'scans.ticketId'),
    )
    .select(['scans.ticketId', 'scans.id as scanId', 'scans.at', 'scans.checkpointId', 'direction'])
    .select(['stations.name as station', 'scans.operatorId', 'undos.at as undoneAt'])
    .select('overrideReason')
    .where('scans.ticketId', 'in', ids)
    .where('verdict', 'in', ['admitted', 'exited'])
    .execute();
  return byTicket(rows, ({ undoneAt, overrideReason, ...passage }) => ({
    ...passage,
    ...present({ overrideReason }),
    undone: undoneAt !== null,
  }));
}

export async function badgesOf(db: Db, ids: string[]): Promise<ByTicket<Badge>> {
  const rows = await db
    .selectFrom('badges')
    .leftJoin('undos', (join) =>
      join
        .onRef('undos.scanId', '=', 'badges.scanId')
        .onRef('undos.ticketId', '=', 'badges.ticketId'),
    )
    .select(['badges.ticketId', 'code', 'badges.scanId', 'revokedAt', 'undos.at as undoneAt'])
    .select(['printedAt', 'reason'])
    .where('badges.ticketId', 'in', ids)
    .orderBy('printedAt')
    .orderBy('code')
    .execute();
  return byTicket(rows, ({ revokedAt, undoneAt, printedAt, reason, ...badge }) => ({
    ...badge,
    ...present({ at: printedAt, reason }),
    revoked: (revokedAt ?? undoneAt) !== null,
  }));
}

export async function revokedCodesOf(db: Db, ids: string[]): Promise<ByTicket<string>> {
  const query = db.selectFrom('revokedCodes').select(['ticketId', 'code']);
  return byTicket(await query.where('ticketId', 'in', ids).execute(), ({ code }) => code);
}

export async function editsOf(db: Db, ids: string[]): Promise<ByTicket<TicketEdit>> {
  const rows = await db
    .selectFrom('ticketEdits')
    .leftJoin('stations', 'stations.id', 'ticketEdits.stationId')
    .select(['ticketId', 'ticketEdits.id', 'at', 'purpose', 'changes', 'stations.name as station'])
    .where('ticketId', 'in', ids)
    .orderBy('at')
    .execute();
  return byTicket(rows, ({ changes, ...edit }) => ({
    ...edit,
    fields: fieldsOf(JSON.parse(changes) as TicketChanges),
  }));
}
