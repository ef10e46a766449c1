import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { RoleType } from '#server/platform/graphql/words.ts';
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
    roles: t.expose('roles', { type: [RoleType] }),
  }),
});

const InvitationRef = builder.objectRef<Invitation>('StaffInvitation').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    email: t.exposeString('email'),
    role: t.expose('role', { type: RoleType }),
    expiresAt: t.field({ type: 'Instant', resolve: ({ expiresAt }) => toIso(expiresAt) }),
    expired: t.boolean({ resolve: ({ expiresAt }, _args, { hub }) => expiresAt <= hub.clock() }),
  }),
});

export const queries: Queries = (t) => ({
  staffAccounts: editionField(t, {
    type: [MemberRef],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => staffOf(hub, editionId),
  }),
  staffInvitations: editionField(t, {
    type: [InvitationRef],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => invitationsOf(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  inviteStaff: editionField(t, {
    type: 'Int',
    description: 'Mails an invitation, in place of any earlier one, and returns its id.',
    role: 'organise',
    audit: ({ role }) => `inviteAs:${role}` as const,
    args: { email: t.arg.string(), role: t.arg({ type: RoleType }) },
    resolve: ({ editionId, email, role }, { hub, viewer }) =>
      invite(hub, viewer, editionId, { email, staffRole: role }),
  }),
  createInvitationLink: editionField(t, {
    type: 'String',
    description: 'A link to hand over. For an account that exists, it asks for its password.',
    role: 'organise',
    audit: 'createInvitationLink',
    subject: nameOf('invitations', 'email'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => invitationLink(hub, editionId, id),
  }),
  withdrawInvitation: editionField(t, {
    role: 'organise',
    audit: 'withdrawInvitation',
    subject: nameOf('invitations', 'email'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => withdrawInvitation(hub, editionId, id),
  }),
  setStaffRoles: editionField(t, {
    description: 'With no roles, the account leaves the staff.',
    role: 'organise',
    // It records each role that it gives or takes.
    audit: false,
    args: {
      accountId: t.arg.int(),
      roles: t.arg({ type: [RoleType] }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (args, { hub, viewer }) => setStaffRoles(hub, viewer, args),
  }),
});
