import { findAccount, rolesOfAccount } from '#server/core/accounts/accounts.ts';
import { jobKey, invitationMailJob } from '#server/app/enrolment/invitations.ts';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import { spendTry } from '#server/platform/tries.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { Viewer, AccountViewer } from '#server/platform/viewer.ts';
import { INVITATION_DAYS } from '#shared/accounts.ts';
import { EXPO_LIMITS, teamMemberInput } from '#shared/expo.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { DAY } from '#shared/time.ts';
import {
  changeStand,
  isOrganiser,
  requireOwnStand,
  requireStandStaff,
  type StandRef,
} from './access.ts';
import { dropInvitations, EXHIBITOR, joinTeam, leaveTeam } from './membership.ts';

export interface Teammate {
  standId: number;
  /** One of these two is null: the account until it joins, the invitation from then on. */
  accountId: number | null;
  invitationId: number | null;
  name: string;
  email: string;
  isManager: boolean;
  expired: boolean;
}

/** Of one stand, or of them all. */
export async function teamsOf(
  { db, clock }: Pick<Hub, 'db' | 'clock'>,
  editionId: number,
  onlyId?: number,
): Promise<Teammate[]> {
  const stands = db
    .selectFrom('stands')
    .select('stands.id')
    .where('stands.editionId', '=', editionId)
    .$if(onlyId !== undefined, (all) => all.where('stands.id', '=', onlyId ?? 0));
  const staff = await db
    .selectFrom('standStaff')
    .innerJoin('accounts', 'accounts.id', 'standStaff.accountId')
    .select(['standId', 'accountId', 'firstName', 'lastName', 'email', 'isManager'])
    .where('standId', 'in', stands)
    .orderBy('isManager', 'desc')
    .orderBy('email')
    .execute();
  const invited = await db
    .selectFrom('standInvitations')
    .innerJoin('invitations', 'invitations.id', 'standInvitations.invitationId')
    .select(['standId', 'invitationId', 'email', 'isManager', 'expiresAt'])
    .where('standId', 'in', stands)
    .orderBy('email')
    .execute();
  return [
    ...staff.map((row) => ({ ...row, invitationId: null, name: fullName(row), expired: false })),
    ...invited.map((row) => ({
      ...row,
      accountId: null,
      name: '',
      expired: row.expiresAt <= clock(),
    })),
  ].map((row) => ({ ...row, isManager: row.isManager === 1 }));
}

interface Newcomer {
  email: string;
  isManager: boolean;
  invitedBy: number;
}

/** An organiser's invitation to another role is shared, never replaced or prolonged. */
async function invitationFor(
  { db, clock }: Hub,
  editionId: number,
  { email, invitedBy }: Newcomer,
): Promise<number> {
  const known = await db
    .selectFrom('invitations')
    .selectAll()
    .where((eb) => eb.and({ editionId, email }))
    .executeTakeFirst();
  const isOurs = known?.role === EXHIBITOR;
  if (known && !isOurs && known.expiresAt > clock()) return known.id;
  if (known && !isOurs) await db.deleteFrom('invitations').where('id', '=', known.id).execute();
  const expiresAt = clock() + INVITATION_DAYS * DAY;
  const { id } = await db
    .insertInto('invitations')
    .values({ editionId, email, role: EXHIBITOR, invitedBy, expiresAt })
    .onConflict((conflict) => conflict.columns(['editionId', 'email']).doUpdateSet({ expiresAt }))
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(db, invitationMailJob, { id }, { about: email, key: jobKey(editionId, email) });
  return id;
}

/**
 * Says whether they joined at once. An address that was only typed may be someone else's, so its
 * account is invited like a stranger. `hub.db` is a transaction that holds the edition's lock.
 */
export async function recruit(
  hub: Hub,
  stand: StandRef & { name: string },
  newcomer: Newcomer,
): Promise<boolean> {
  const { db } = hub;
  const { editionId, standId, name } = stand;
  const { email } = newcomer;
  const team = await teamsOf(hub, editionId, standId);
  const known = team.find((mate) => mate.email === email);
  const max = EXPO_LIMITS.team;
  if (!known && team.length >= max) throw new Refusal('error.stand_team_full', { max });
  const isManager = flag(newcomer.isManager || known?.isManager === true);
  if (known?.accountId) {
    await joinTeam(db, stand, known.accountId, isManager);
    return true;
  }

  const { groupId, siteId, base, editionName: event } = await contextOf(db, editionId);
  const account = await findAccount(db, groupId, email);
  if (account?.proven && (await rolesOfAccount(db, account.id, editionId)).length > 0) {
    await joinTeam(db, stand, account.id, isManager);
    if (known?.invitationId) await dropInvitations(db, standId, [known.invitationId]);
    await queueMail(db, { siteId, to: email, editionId, modules: ['EXPO'] }, ({ t }) => ({
      subject: t('expo.mail.subject', { name }),
      paragraphs: [t('expo.mail.text', { name, event })],
      action: { label: t('expo.mail.action'), path: `${base}/my-stand?stand=${standId}&tab=team` },
    }));
    return true;
  }
  await db
    .insertInto('standInvitations')
    .values({ standId, invitationId: await invitationFor(hub, editionId, newcomer), isManager })
    .onConflict((conflict) =>
      conflict.columns(['standId', 'invitationId']).doUpdateSet({ isManager }),
    )
    .execute();
  return false;
}

/** Checks that the viewer may edit the stand, and counts one more mail or upload against them. */
export async function spendAddition(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
): Promise<number> {
  await requireOwnStand(hub.db, viewer, ref);
  const accountId = viewer.accountId;
  await spendTry(hub, `stand additions ${accountId}`, EXPO_LIMITS.additions);
  return accountId;
}

export async function addToTeam(
  hub: Hub,
  viewer: AccountViewer,
  input: StandRef,
): Promise<boolean> {
  const invitedBy = await spendAddition(hub, viewer, input);
  const member = parseOrRefuse(teamMemberInput, input);
  return changeStand(hub, viewer, input, ({ db }, { name }) =>
    recruit({ ...hub, db }, { ...input, name }, { ...member, invitedBy }),
  );
}

type MemberRef = StandRef & { accountId: number };

/** Only an organiser may leave a stand with no manager. */
async function requireDispensable(db: Db, viewer: Viewer, ref: MemberRef): Promise<void> {
  const managers = await db
    .selectFrom('standStaff')
    .select('accountId')
    .where((eb) => eb.and({ standId: ref.standId, isManager: 1 }))
    .execute();
  const isLast = managers.length === 1 && managers[0]?.accountId === ref.accountId;
  if (isLast && !isOrganiser(viewer, ref.editionId)) throw new Refusal('error.last_stand_manager');
}

export function setManager(
  hub: Hub,
  viewer: AccountViewer,
  input: MemberRef & { isManager: boolean },
): Promise<void> {
  const { standId, accountId, isManager } = input;
  return changeStand(hub, viewer, input, async ({ db }) => {
    if (!isManager) await requireDispensable(db, viewer, input);
    await db
      .updateTable('standStaff')
      .set({ isManager: flag(isManager) })
      .where((eb) => eb.and({ standId, accountId }))
      .execute();
  });
}

/** A manager removes anyone, and anyone may leave. */
export async function removeFromTeam(
  hub: Hub,
  viewer: AccountViewer,
  input: MemberRef,
): Promise<void> {
  const { editionId, standId, accountId } = input;
  const isLeaving = viewer.accountId === accountId;
  await changeRoster(hub, editionId, async ({ db }) => {
    if (isLeaving) await requireStandStaff(db, viewer, editionId, standId);
    else await requireOwnStand(db, viewer, input);
    await requireDispensable(db, viewer, input);
    const place = db
      .selectFrom('standStaff')
      .select('accountId')
      .where((eb) => eb.and({ standId, accountId }));
    if (await place.executeTakeFirst()) await leaveTeam(db, input, [accountId]);
  });
}

export const uninvite = (
  hub: Hub,
  viewer: AccountViewer,
  input: StandRef & { invitationId: number },
): Promise<void> =>
  changeStand(hub, viewer, input, ({ db }) =>
    dropInvitations(db, input.standId, [input.invitationId]),
  );
