// What organisers decide about a stand.
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { EXPO_LIMITS, standInput } from '#shared/expo.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { changeExpo, requireStand, type StandRef } from './access.ts';
import { dropInvitations, leaveTeam } from './membership.ts';
import { nameKey, partsOf, requireAmong, type Named } from './parts.ts';
import { passesOf } from './passes.ts';
import { recruit, teamsOf } from './team.ts';

export const ticketTypesOf = (db: Db, editionId: number): Promise<Named[]> =>
  db
    .selectFrom('ticketTypes')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .orderBy('name')
    .execute();

export async function requireFreeName(
  db: Db,
  { id, expoId, name }: { id: number | null; expoId: number; name: string },
): Promise<void> {
  const neighbours = await db
    .selectFrom('stands')
    .select(['id', 'name'])
    .where('expoId', '=', expoId)
    .execute();
  if (neighbours.some((other) => other.id !== id && nameKey(other.name) === nameKey(name)))
    throw new Refusal('error.expo_name_taken', { name });
}

export function requireRoomFor(stands: number): void {
  const max = EXPO_LIMITS.stands;
  if (stands > max) throw new Refusal('error.too_many_stands', { max });
}

/** A stand's votes follow it to another expo, but for those of people who have voted there too. */
export async function carryVotes(db: Db, standId: number, expoId: number): Promise<void> {
  const voters = db.selectFrom('standVotes').select('accountId').where('expoId', '=', expoId);
  await db
    .deleteFrom('standVotes')
    .where('standId', '=', standId)
    .where('expoId', '<>', expoId)
    .where('accountId', 'in', voters)
    .execute();
  await db.updateTable('standVotes').set({ expoId }).where('standId', '=', standId).execute();
}

async function storedInput(db: Db, ref: StandRef): Promise<object> {
  const links = await db
    .selectFrom('standTalks')
    .select('talkId')
    .where('standId', '=', ref.standId)
    .orderBy('talkId')
    .execute();
  return { ...(await requireStand(db, ref)), talkIds: links.map(({ talkId }) => talkId) };
}

async function linkTalks(db: Db, { editionId, standId }: StandRef, ids: number[]): Promise<void> {
  await db.deleteFrom('standTalks').where('standId', '=', standId).execute();
  if (ids.length === 0) return;
  const talks = await db
    .selectFrom('talks')
    .select('id')
    .where('editionId', '=', editionId)
    .where('id', 'in', ids)
    .execute();
  if (talks.length < new Set(ids).size) throw new Refusal('error.not_in_programme');
  await db
    .insertInto('standTalks')
    .values(talks.map(({ id }) => ({ standId, talkId: id })))
    .execute();
}

export function saveStand(
  hub: Hub,
  viewer: AccountViewer,
  {
    editionId,
    standId: id = null,
    input,
    was,
  }: Edited & { editionId: number; standId?: number | null; input: unknown },
): Promise<number> {
  return changeExpo(hub, editionId, async (db) => {
    const stored = id === null ? null : await storedInput(db, { editionId, standId: id });
    const edited = mergeEdit(stored, parseOrRefuse(standInput, input), was);
    const { talkIds, managerEmail: email, ...values } = edited;
    const parts = await partsOf(db, editionId);
    requireAmong(parts.expos, values.expoId);
    requireAmong(parts.categories, values.categoryId);
    requireAmong(parts.tiers, values.tierId);
    requireAmong(await ticketTypesOf(db, editionId), values.passTypeId);
    await requireFreeName(db, { ...values, id });
    if (id === null) {
      const others = await db
        .selectFrom('stands')
        .select('id')
        .where('editionId', '=', editionId)
        .execute();
      requireRoomFor(others.length + 1);
    } else {
      const named = (await passesOf(db, id)).length;
      if (values.passQuota < named) throw new Refusal('error.quota_below_named', { named });
      await db.updateTable('stands').set(values).where('id', '=', id).execute();
      await carryVotes(db, id, values.expoId);
    }
    const insert = db
      .insertInto('stands')
      .values({ ...values, editionId })
      .returning('id');
    const ref = { editionId, standId: id ?? (await insert.executeTakeFirstOrThrow()).id };
    await linkTalks(db, ref, talkIds);
    const invitedBy = viewer.accountId;
    if (email)
      await recruit(
        { ...hub, db },
        { ...ref, name: values.name },
        { email, isManager: true, invitedBy },
      );
    return ref.standId;
  });
}

/** Its passes stay valid, as ordinary tickets. */
export function deleteStand(hub: Hub, ref: StandRef): Promise<void> {
  const { editionId, standId } = ref;
  return changeExpo(hub, editionId, async (db) => {
    const { logoId } = await requireStand(db, ref);
    const team = await teamsOf({ ...hub, db }, editionId, standId);
    await leaveTeam(
      db,
      ref,
      team.flatMap(({ accountId }) => accountId ?? []),
    );
    await dropInvitations(
      db,
      standId,
      team.flatMap(({ invitationId }) => invitationId ?? []),
    );
    const documents = db
      .selectFrom('standDocuments')
      .select('fileId')
      .where('standId', '=', standId);
    await db.deleteFrom('files').where('id', 'in', documents).execute();
    await db.deleteFrom('stands').where('id', '=', standId).execute();
    if (logoId) await db.deleteFrom('files').where('id', '=', logoId).execute();
  });
}
