// Joining and leaving a stand's team, and the role that goes with it. Callers hold the edition's lock.
import { grantRole } from '#server/core/accounts/accounts.ts';
import { accessChangedJob } from '#server/door/roster/tickets/release.ts';
import type { Flag } from '#server/platform/database/tables/columns.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hooks } from '#server/platform/hooks.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { StandRef } from './access.ts';

export const EXHIBITOR = 'exhibitor-manager';

const announce = (db: Db, accountIds: number[]): Promise<void> =>
  enqueue(db, accessChangedJob, { accountIds }, { priority: 'urgent' });

export async function joinTeam(
  db: Db,
  { editionId, standId }: StandRef,
  accountId: number,
  isManager: Flag,
): Promise<void> {
  await db
    .insertInto('standStaff')
    .values({ standId, accountId, isManager })
    .onConflict((conflict) => conflict.columns(['standId', 'accountId']).doUpdateSet({ isManager }))
    .execute();
  await grantRole(db, accountId, { editionId, role: EXHIBITOR });
  await announce(db, [accountId]);
}

/** Whoever is left with no stand loses the role. */
export async function leaveTeam(
  db: Db,
  { editionId, standId }: StandRef,
  accountIds: number[],
): Promise<void> {
  if (accountIds.length === 0) return;
  await db
    .deleteFrom('standStaff')
    .where('standId', '=', standId)
    .where('accountId', 'in', accountIds)
    .execute();
  // One sent to them, or by them to another address of theirs, would bring them back.
  const emails = db.selectFrom('accounts').select('email').where('id', 'in', accountIds);
  const theirs = await db
    .selectFrom('invitations')
    .select('id')
    .where('editionId', '=', editionId)
    .where((eb) => eb.or([eb('invitedBy', 'in', accountIds), eb('email', 'in', emails)]))
    .execute();
  await dropInvitations(
    db,
    standId,
    theirs.map(({ id }) => id),
  );
  const staying = db
    .selectFrom('standStaff')
    .innerJoin('stands', 'stands.id', 'standStaff.standId')
    .select('standStaff.accountId')
    .where('stands.editionId', '=', editionId);
  await db
    .deleteFrom('roles')
    .where((eb) => eb.and({ editionId, role: EXHIBITOR }))
    .where('accountId', 'in', accountIds)
    .where('accountId', 'not in', staying)
    .execute();
  await announce(db, accountIds);
}

export const leaveStandsWithTheRole: Hooks['staffRolesSet'] = async (
  db,
  { editionId, accountId, roles },
) => {
  if (roles.includes(EXHIBITOR)) return;
  const stands = db.selectFrom('stands').select('id').where('editionId', '=', editionId);
  await db
    .deleteFrom('standStaff')
    .where('accountId', '=', accountId)
    .where('standId', 'in', stands)
    .execute();
};

/** An invitation's links die with the last stand that wanted it, unless it is for another role. */
export async function dropInvitations(
  db: Db,
  standId: number,
  invitationIds: number[],
): Promise<void> {
  if (invitationIds.length === 0) return;
  const dropped = await db
    .deleteFrom('standInvitations')
    .where('standId', '=', standId)
    .where('invitationId', 'in', invitationIds)
    .returning('invitationId')
    .execute();
  if (dropped.length === 0) return;
  await db
    .deleteFrom('invitations')
    .where(
      'id',
      'in',
      dropped.map(({ invitationId }) => invitationId),
    )
    .where('role', '=', EXHIBITOR)
    .where('id', 'not in', db.selectFrom('standInvitations').select('invitationId'))
    .execute();
}

/** For someone who has followed an invitation's or a ticket's link: whichever comes first will do. */
export const joinInvitingStands: Hooks['linkFollowed'] = async (
  db,
  { editionId, accountId, email, now },
) => {
  const places = await db
    .selectFrom('standInvitations')
    .innerJoin('invitations', 'invitations.id', 'standInvitations.invitationId')
    .select(['standId', 'invitationId', 'isManager'])
    .where((eb) => eb.and({ editionId, email }))
    .where('expiresAt', '>', now)
    .execute();
  for (const { standId, invitationId, isManager } of places) {
    await joinTeam(db, { editionId, standId }, accountId, isManager);
    await dropInvitations(db, standId, [invitationId]);
  }
};
