import { sql } from 'kysely';
import type { Db } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { PEOPLE_LIMITS } from '#shared/people.ts';
import { Refusal } from '#shared/refusal.ts';
import type { PersonCard } from './cards.ts';
import { among, isNetworking, openTo } from './listing.ts';
import { cardsSeenBy } from './sight.ts';

export interface Blocked {
  accountId: number;
  card: PersonCard | null;
  at: number;
}

/** Anyone else who is or was in the edition can be blocked or reported, with networking on or not. */
export async function requireFellow(
  db: Db,
  viewer: AccountViewer,
  { editionId, accountId }: { editionId: number; accountId: number },
): Promise<number> {
  const me = viewer.accountId;
  const role = await db
    .selectFrom('roles')
    .select('accountId')
    .where((eb) => eb.and({ editionId, accountId }))
    .union(
      db
        .selectFrom('participations')
        .select('accountId')
        .where((eb) => eb.and({ editionId, accountId })),
    )
    .executeTakeFirst();
  if (!role || accountId === me) throw new Refusal('error.person_unavailable');
  return me;
}

const blocksBy = (db: Db, accountId: number): Promise<{ blockedId: number; at: number }[]> =>
  db
    .selectFrom('blocks')
    .select(['blockedId', 'at'])
    .where('accountId', '=', accountId)
    .orderBy('at', 'desc')
    .execute();

export async function setBlocked(
  hub: Hub,
  viewer: AccountViewer,
  input: { editionId: number; accountId: number; blocked: boolean },
): Promise<void> {
  const { db, clock } = hub;
  const pair = { accountId: viewer.accountId, blockedId: input.accountId };
  if (!input.blocked) {
    await db
      .deleteFrom('blocks')
      .where((eb) => eb.and(pair))
      .execute();
    return;
  }
  await requireFellow(db, viewer, input);
  if ((await blocksBy(db, pair.accountId)).length >= PEOPLE_LIMITS.blocks) {
    throw new Refusal('error.too_many_blocks', { max: PEOPLE_LIMITS.blocks });
  }
  await db
    .insertInto('blocks')
    .values({ ...pair, at: clock() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await callHooks(hub, 'blocked', hub, pair.accountId);
}

/** It names only those whom the viewer could see anyway: else blocking ids would list everyone. */
export async function blockedPeople(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<Blocked[]> {
  const { db } = hub;
  const me = { accountId: viewer.accountId, editionId };
  const blocks = await blocksBy(db, me.accountId);
  const ids = blocks.map(({ blockedId }) => blockedId);
  if (ids.length === 0) return [];
  const listed = (await isNetworking(db, me)) ? await among(db, openTo(db, me), ids) : [];
  const met = await db
    .selectFrom('contacts')
    .select('personId')
    .where('accountId', '=', me.accountId)
    .where('personId', 'in', ids)
    .execute();
  const heard = await db
    .selectFrom('accounts')
    .select('id')
    .where('id', 'in', ids)
    .where(
      sql<boolean>`EXISTS (SELECT 1 FROM chat_messages m
        JOIN conversations c ON c.id = m.conversation_id
        WHERE m.account_id = accounts.id AND c.edition_id = ${editionId} AND (c.kind = 'room' OR EXISTS (
          SELECT 1 FROM conversation_members own
          WHERE own.conversation_id = c.id AND own.account_id = ${me.accountId})))`,
    )
    .execute();
  const known = [
    ...listed,
    ...met.flatMap(({ personId }) => personId ?? []),
    ...heard.map(({ id }) => id),
  ];
  const cards = await cardsSeenBy(hub, me.accountId, known);
  return blocks.map(({ blockedId, at }) => ({
    accountId: blockedId,
    card: cards.get(blockedId) ?? null,
    at,
  }));
}
