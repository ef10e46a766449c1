// A checkpoint and a pretix check-in list, kept in step both ways.
import { z } from 'zod';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { settleTicket } from '#server/door/roster/check-in/conflicts.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { allOf, idOfPosition } from '#server/formats/platforms/pretix.ts';
import { jsonOf, request, type Remote } from '#server/formats/platforms/remote.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { isPlace } from '#shared/attendance/visits.ts';
import { sha256Hex } from '#shared/codes.ts';
import { rowId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { checkpointOf, fullName } from '#shared/roster.ts';
import { SOURCE_LIMITS } from '#shared/sources.ts';
import { MINUTE, SECOND, toIso } from '#shared/time.ts';
import { remoteOf, sourceOf, type Source } from './sources.ts';

/** So that a long backlog does not keep new tickets from being read. */
const SENT_A_POLL = 100;
const OVERLAP = MINUTE;
const RPC = '../../checkinrpc';

const pairSchema = z.object({ checkpointId: rowId, listId: rowId });
export type ListPair = z.infer<typeof pairSchema>;
export const listsOf = ({ lists }: Source): ListPair[] =>
  z.array(pairSchema).parse(JSON.parse(lists));

export const checkInListsAt = (source: Source): Promise<{ id: number; name: string }[]> =>
  allOf(remoteOf(source), 'checkinlists/', z.object({ id: z.int(), name: z.string() }));

/** With no list, the checkpoint is left alone from now on. */
export async function mapCheckpoint(
  { db }: Hub,
  editionId: number,
  id: number,
  checkpointId: number,
  listId?: number | null,
): Promise<void> {
  const source = await sourceOf(db, editionId, id);
  const { kind } = checkpointOf(await loadEditionRules(db, editionId), checkpointId);
  if (source.kind !== 'pretix' || !isPlace(kind)) throw new Refusal('error.invalid_request');
  const others = listsOf(source).filter((pair) => pair.checkpointId !== checkpointId);
  if (others.some((pair) => pair.listId === listId)) throw new Refusal('error.list_taken');
  const lists = JSON.stringify(
    listId ? [...others, parseOrRefuse(pairSchema, { checkpointId, listId })] : others,
  );
  await db
    .updateTable('sources')
    .set({ lists, checkInsSince: null })
    .where('id', '=', id)
    .execute();
}

const realScans = (db: Db, editionId: number) =>
  db
    .selectFrom('scans')
    .innerJoin('tickets', 'tickets.id', 'scans.ticketId')
    .leftJoin('sourceScans as there', 'there.scanId', 'scans.id')
    .leftJoin('undos', (join) =>
      join
        .onRef('undos.scanId', '=', 'scans.id')
        .onRef('undos.ticketId', '=', 'scans.ticketId')
        .on('undos.rehearsalId', 'is', null),
    )
    .where('scans.editionId', '=', editionId)
    .where('scans.rehearsalId', 'is', null)
    .where('verdict', 'in', ['admitted', 'exited']);

/** The scan's id is its nonce, so one whose answer was lost goes again and counts once. Returns whether more are waiting. */
export async function sendScans({ db }: Hub, source: Source, remote: Remote): Promise<boolean> {
  const { editionId } = source;
  async function mark(
    scanId: string,
    listId: number,
    state: Tables['sourceScans']['state'],
    reason: string | null = null,
  ): Promise<void> {
    const values = { state, reason: reason?.slice(0, LIMITS.name) ?? null };
    await db
      .insertInto('sourceScans')
      .values({ scanId, editionId, listId, ...values })
      .onConflict((conflict) => conflict.column('scanId').doUpdateSet(values))
      .execute();
  }

  const undone = realScans(db, editionId)
    .select(['scans.id', 'listId', 'state', 'undos.at'])
    .where('state', 'in', ['sending', 'sent'])
    .where('undos.at', 'is not', null);
  for (const { id, listId, state, at } of await undone.limit(SENT_A_POLL).execute()) {
    const reply = await request(
      remote,
      `${RPC}/annul/`,
      { nonce: id, lists: [listId], datetime: toIso(at ?? 0) },
      [400, 404],
    );
    await reply.body?.cancel();
    await mark(
      id,
      listId ?? 0,
      reply.ok || (state === 'sending' && reply.status === 404) ? 'annulled' : 'stands',
    );
  }

  let isBehind = false;
  for (const { checkpointId, listId } of listsOf(source)) {
    const waiting = await realScans(db, editionId)
      .select(['scans.id', 'scans.at', 'direction', 'imported'])
      .where('checkpointId', '=', checkpointId)
      .where('provisional', '=', 0)
      .where('sourceId', 'like', idOfPosition('%'))
      .where('undos.at', 'is', null)
      .where((eb) => eb('state', 'is', null).or('state', '=', 'sending'))
      .orderBy('scans.at')
      .limit(SENT_A_POLL)
      .execute();
    isBehind ||= waiting.length === SENT_A_POLL;
    for (const { id, at, direction, imported } of waiting) {
      await mark(id, listId, 'sending');
      // The ticket may have been reissued here, with a code that pretix has never seen.
      const { code: secret } = JSON.parse(imported ?? '{}') as { code?: string };
      const scan = {
        secret,
        lists: [listId],
        type: direction,
        datetime: toIso(at),
        nonce: id,
        force: true,
        questions_supported: false,
      };
      const reply = await request(remote, `${RPC}/redeem/`, scan, [400, 404]);
      const { status, reason } = await jsonOf(
        reply,
        z.object({ status: z.string().optional(), reason: z.string().nullish() }),
      );
      await mark(id, listId, status === 'ok' ? 'sent' : 'refused', reason);
    }
  }
  return isBehind;
}

const instant = z.iso.datetime({ offset: true }).transform(Date.parse);
const checkInSchema = z.object({
  id: z.int(),
  position: z.int().nullable(),
  list: z.int(),
  type: z.enum(['entry', 'exit']),
  datetime: instant,
  created: instant,
});
export type CheckIn = z.infer<typeof checkInSchema>;

export async function readCheckIns(source: Source, remote: Remote): Promise<CheckIn[]> {
  if (listsOf(source).length === 0) return [];
  const query = new URLSearchParams({
    successful: 'true',
    ordering: 'id',
    ...(source.checkInsSince && { created_since: source.checkInsSince }),
  });
  return allOf(remote, `checkins/?${query}`, checkInSchema);
}

/** pretix does not repeat a nonce, so our own are told by their ticket, direction and time. */
export async function takeCheckIns(hub: Hub, source: Source, checkIns: CheckIn[]): Promise<void> {
  const { editionId } = source;
  const rules = await loadEditionRules(hub.db, editionId);
  const pairs = listsOf(source).filter((pair) =>
    rules.checkpoints.some(({ id }) => id === pair.checkpointId),
  );
  for (const { id, position, list: listId, type: direction, datetime: at } of checkIns) {
    const checkpointId = pairs.find((pair) => pair.listId === listId)?.checkpointId;
    if (!checkpointId || position === null) continue;
    await changeRoster(hub, editionId, async (change) => {
      const { db } = change;
      const ticket = await db
        .selectFrom('tickets')
        .select('id')
        .where((eb) => eb.and({ editionId, sourceId: idOfPosition(position) }))
        .executeTakeFirst();
      if (!ticket) return;
      const known = db
        .selectFrom('scans')
        .innerJoin('sourceScans', 'sourceScans.scanId', 'scans.id')
        .select('scans.id')
        .where((eb) => eb.and({ ticketId: ticket.id, direction, listId }))
        .where('at', '>', at - SECOND)
        .where('at', '<', at + SECOND);
      if (await known.executeTakeFirst()) return;
      const scanId = sha256Hex(`pretix ${ticket.id} ${id}`).slice(0, 32);
      const verdict = direction === 'exit' ? 'exited' : 'admitted';
      await db
        .insertInto('scans')
        .values({
          id: scanId,
          editionId,
          checkpointId,
          ticketId: ticket.id,
          direction,
          verdict,
          provisional: 0,
          at,
        })
        .execute();
      await db
        .insertInto('sourceScans')
        .values({ scanId, editionId, listId, state: 'theirs' })
        .execute();
      await settleTicket(change, rules, ticket.id);
    });
  }
  if (checkIns.length === 0) return;
  const checkInsSince = toIso(
    checkIns.reduce((newest, { created }) => Math.max(newest, created), 0) - OVERLAP,
  );
  await hub.db
    .updateTable('sources')
    .set({ checkInsSince })
    .where('id', '=', source.id)
    .where('lists', '=', source.lists)
    .execute();
}

export interface Disagreement {
  name: string;
  at: string;
  /** Undone here and still a check-in there. Otherwise pretix refused it. */
  stands: boolean;
  reason: string | null;
}

export async function disagreementsOf(db: Db, editionId: number): Promise<Disagreement[]> {
  const rows = await realScans(db, editionId)
    .select(['firstName', 'lastName', 'scans.at', 'state', 'reason'])
    .where('there.editionId', '=', editionId)
    .where('state', 'in', ['refused', 'stands'])
    .orderBy('scans.at', 'desc')
    .limit(SOURCE_LIMITS.listed)
    .execute();
  return rows.map((row) => ({
    name: fullName(row),
    at: toIso(row.at),
    stands: row.state === 'stands',
    reason: row.reason,
  }));
}
