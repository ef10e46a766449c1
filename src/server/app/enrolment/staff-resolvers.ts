import { builder } from '#server/platform/graphql/builder.ts';
import { fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { invitationLink, invitationsOf, invite, withdrawInvitation } from './invitations.ts';
import type { Invitation } from './invitations.ts';
import { setStaffRoles, staffOf, type StaffMember } from './staff.ts';

const MemberRef = builder.objectRef<StaffMember>('StaffAccount').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.string({ resolve: fullName }),
    email: t.exposeString('email'),
    roles: t.expose('roles', { type: ['Role'] }),
  }),
});

const InvitationRef = builder.objectRef<Invitation>('StaffInvitation').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    email: t.exposeString('email'),
    role: t.expose('role', { type: 'Role' }),
    expiresAt: t.field({ type: 'Instant', resolve: ({ expiresAt }) => toIso(expiresAt) }),
    expired: t.boolean({ resolve: ({ expiresAt }, _args, { hub }) => expiresAt <= hub.clock() }),
  }),
});

builder.queryFields((t) => ({
  staffAccounts: t.field({
    type: [MemberRef],
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => staffOf(hub, viewer, editionId),
  }),
  staffInvitations: t.field({
    type: [InvitationRef],
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => invitationsOf(hub, viewer, editionId),
  }),
}));

builder.mutationFields((t) => ({
  inviteStaff: t.int({
    description: 'Mails an invitation, in place of any earlier one, and returns its id.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), email: t.arg.string(), role: t.arg({ type: 'Role' }) },
    resolve: (_root, { editionId, email, role }, { hub, viewer }) =>
      invite(hub, viewer, editionId, { email, staffRole: role }),
  }),
  createInvitationLink: t.string({
    description: 'A link to hand over. For an account that exists, it asks for its password.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, { editionId, id }, { hub, viewer }) =>
      invitationLink(hub, viewer, editionId, id),
  }),
  withdrawInvitation: t.boolean({
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, { editionId, id }, { hub, viewer }) =>
      withdrawInvitation(hub, viewer, editionId, id).then(() => true),
  }),
  setStaffRoles: t.boolean({
    description: 'With no roles, the account leaves the staff.',
    authScopes: { account: true },
    args: {
      editionId: t.arg.int(),
      accountId: t.arg.int(),
      roles: t.arg({ type: ['Role'] }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (_root, args, { hub, viewer }) => setStaffRoles(hub, viewer, args).then(() => true),
  }),
}));
