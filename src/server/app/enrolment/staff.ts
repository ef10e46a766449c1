import { recordChange } from '#server/core/audit/log.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import { accessTopic, type AccountViewer } from '#server/platform/viewer.ts';
import { STAFF_ROLES } from '#shared/accounts.ts';
import type { AuditedAction } from '#shared/audit.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Role } from '#shared/roles.ts';
import { grantRole, type Account } from '#server/core/accounts/accounts.ts';

export interface StaffMember extends Account {
  isOwner: number;
  roles: Role[];
}

async function readStaff(db: Db, editionId: number): Promise<StaffMember[]> {
  const rows = await db
    .selectFrom('roles')
    .innerJoin('accounts', 'accounts.id', 'roles.accountId')
    .select(['id', 'email', 'firstName', 'lastName', 'isOwner', 'role'])
    .where('editionId', '=', editionId)
    .where('role', 'in', STAFF_ROLES)
    .orderBy('email')
    .orderBy('role')
    .execute();
  const staff = new Map<number, StaffMember>();
  for (const { role, ...account } of rows)
    staff.set(account.id, { ...account, roles: [...(staff.get(account.id)?.roles ?? []), role] });
  return [...staff.values()];
}

export function staffOf(hub: Hub, editionId: number): Promise<StaffMember[]> {
  return readStaff(hub.db, editionId);
}

function actionsBetween(held: Role[], given: Role[]): AuditedAction[] {
  if (given.length === 0) return ['removeFromStaff'];
  return STAFF_ROLES.filter((role) => held.includes(role) !== given.includes(role)).map(
    (role) => `${given.includes(role) ? 'grantRole' : 'revokeRole'}:${role}` as const,
  );
}

/** For someone who is on the staff already. With no roles they leave it, and keep any ticket. */
export async function setStaffRoles(
  hub: Hub,
  viewer: AccountViewer,
  {
    editionId,
    accountId,
    was,
    ...given
  }: Edited & { editionId: number; accountId: number; roles: Role[] },
): Promise<void> {
  if (given.roles.includes('participant'))
    throw new Refusal('error.invalid_input', { field: 'staffRole' });
  // Under the edition's lock, so that two admins cannot each remove the other.
  await changeRoster(hub, editionId, async ({ db }) => {
    const staff = await readStaff(db, editionId);
    const member = staff.find(({ id }) => id === accountId);
    if (!member) throw new Refusal('error.not_staff');
    const { roles } = mergeEdit(member, given, was);
    if (member.roles.includes('admin') && !roles.includes('admin')) {
      if (!staff.some((other) => other !== member && other.roles.includes('admin')))
        throw new Refusal('error.last_admin');
      if (member.isOwner && viewer.accountId !== accountId)
        throw new Refusal('error.owner_stays_admin');
      // They may have copied any of these links, and could come back through one.
      await db
        .deleteFrom('accountLinks')
        .where('mailed', '=', 0)
        .where(
          'invitationId',
          'in',
          db.selectFrom('invitations').select('id').where('editionId', '=', editionId),
        )
        .execute();
    }
    if (member.roles.some((role) => !roles.includes(role))) {
      // One sent to them, or by them to another address of theirs, would undo this.
      await db
        .deleteFrom('invitations')
        .where('editionId', '=', editionId)
        .where(({ or, eb }) =>
          or([
            eb('email', '=', member.email),
            ...(roles.includes('admin') ? [] : [eb('invitedBy', '=', accountId)]),
          ]),
        )
        .execute();
    }
    await db
      .deleteFrom('roles')
      .where('accountId', '=', accountId)
      .where('editionId', '=', editionId)
      .where('role', 'in', STAFF_ROLES)
      .execute();
    await callHooks(hub, 'staffRolesSet', db, { editionId, accountId, roles });
    for (const role of new Set(roles)) await grantRole(db, accountId, { editionId, role });
    for (const action of actionsBetween(member.roles, roles))
      await recordChange({ ...hub, db }, viewer, { editionId, action, subject: member.email });
  });
  hub.pubsub.publish(accessTopic(accountId));
}
