import { ACCOUNTS, EVERYONE, type WhoMay } from '#support/who-may.ts';

const ADMIN = ['admin'];
/** None of these accounts owns the hub. */
const OWNER: string[] = [];

export default [
  ['mutation { resetIamUserPassword(input: { email: "" }) }', EVERYONE],
  ['query { accountLink(token: "") { email } }', EVERYONE],
  ['mutation { followAccountLink(token: "") }', EVERYONE],
  ['mutation { requestTicketMail(editionId: 1, email: "") }', EVERYONE],
  [
    'mutation { signUp(editionId: 1, accreditationCode: "", email: "", firstName: "", lastName: "", password: "") }',
    EVERYONE,
  ],
  ['mutation { changePassword(currentPassword: "", newPassword: "") }', ACCOUNTS],
  // The foreign admin's account is of this site's group.
  ['mutation { redeemAccreditationCode(editionId: 1, accreditationCode: "") }', ACCOUNTS],
  ['query { accreditationCodes(editionId: 1) { next } }', ADMIN],
  ['mutation { createAccreditationCodes(editionId: 1, count: 1, maxUses: 1) }', ADMIN],
  ['mutation { setAccreditationCodeDisabled(editionId: 1, id: 0, disabled: true) }', ADMIN],
  ['query { staffAccounts(editionId: 1) { id } }', ADMIN],
  ['query { staffInvitations(editionId: 1) { id } }', ADMIN],
  ['mutation { inviteStaff(editionId: 1, email: "", role: "admin") }', ADMIN],
  ['mutation { createInvitationLink(editionId: 1, id: 0) }', ADMIN],
  ['mutation { withdrawInvitation(editionId: 1, id: 0) }', ADMIN],
  ['mutation { setStaffRoles(editionId: 1, accountId: 0, roles: []) }', ADMIN],
  ['query { mailSettings { folder } }', OWNER],
  ['mutation { setMailServer }', OWNER],
  ['mutation { sendTestMail }', OWNER],
  ['mutation { retryMail }', OWNER],
] satisfies WhoMay;
