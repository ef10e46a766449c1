// The ways into an account other than its password: links and accreditation codes.
import { builder } from '#server/platform/graphql/builder.ts';
import type { Mutations, Queries } from '#server/platform/graphql/fields.ts';
import { RoleType, wordsType } from '#server/platform/graphql/words.ts';
import { LINK_PURPOSES, LINK_STEPS } from '#shared/accounts.ts';
import { DEFAULT_GROUP_ID } from '#shared/site.ts';
import { followLink } from './follow-link.ts';
import { changePassword } from './password-change.ts';
import { readLink, type Link } from './read-link.ts';
import { requestRecovery } from './recovery.ts';
import { redeemCode, signUp } from './sign-up.ts';
import { requestTicketMail } from './ticket-mail.ts';

const optional = { required: false } as const;

const ResetInput = builder.inputType('ResetPasswordInput', {
  fields: (t) => ({ email: t.string(), idEmsGroup: t.int(optional) }),
});

const EmailSettings = builder.inputType('EmailSettingsInput', {
  fields: (t) => ({
    lang: t.string({ ...optional, description: 'For an account that has chosen no language.' }),
  }),
});

const Purpose = wordsType('LinkPurpose', LINK_PURPOSES);
const Step = wordsType('LinkStep', LINK_STEPS);

const LinkType = builder.objectRef<Link>('AccountLink').implement({
  fields: (t) => ({
    purpose: t.expose('purpose', { type: Purpose }),
    step: t.expose('step', { type: Step }),
    email: t.exposeString('email'),
    groupId: t.exposeInt('groupId'),
    editionName: t.exposeString('editionName', { nullable: true }),
    firstName: t.exposeString('firstName', { nullable: true }),
    lastName: t.exposeString('lastName', { nullable: true }),
    role: t.field({ type: RoleType, nullable: true, resolve: ({ grant }) => grant?.role }),
    makesAccount: t.boolean({ resolve: ({ account }) => !account }),
    forAnotherAccount: t.boolean({ resolve: ({ signedIn }) => signedIn === 'another' }),
  }),
});

export const queries: Queries = (t) => ({
  accountLink: t.field({
    type: LinkType,
    description: 'What a link offers. Asking does not use it up.',
    authScopes: { anyone: true },
    args: { token: t.arg.string() },
    resolve: (_root, { token }, { hub, viewer }) => readLink(hub.db, viewer, token, hub.clock()),
  }),
});

export const mutations: Mutations = (t) => ({
  resetIamUserPassword: t.boolean({
    description: 'Mails a link to choose a password. The answer is the same for every address.',
    authScopes: { anyone: true },
    args: {
      input: t.arg({ type: ResetInput }),
      emailSettings: t.arg({ type: EmailSettings, ...optional }),
    },
    async resolve(_root, { input: { email, idEmsGroup }, emailSettings }, { hub, address }) {
      const groupId = idEmsGroup ?? DEFAULT_GROUP_ID;
      await requestRecovery(hub, { email, groupId, lang: emailSettings?.lang, address });
      return true;
    },
  }),

  followAccountLink: t.boolean({
    description: 'Sets a password, claims a ticket or accepts an invitation, once.',
    authScopes: { anyone: true },
    args: {
      token: t.arg.string(),
      password: t.arg.string(optional),
      firstName: t.arg.string(optional),
      lastName: t.arg.string(optional),
      lang: t.arg.string(optional),
    },
    resolve: (_root, args, { hub, viewer, address }) =>
      followLink(hub, viewer, { ...args, address }).then(() => true),
  }),

  changePassword: t.boolean({
    description: "Ends the account's other sign-ins.",
    authScopes: { account: true },
    args: { currentPassword: t.arg.string(), newPassword: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => changePassword(hub, viewer, args).then(() => true),
  }),

  requestTicketMail: t.boolean({
    description: 'Mails an address its tickets. The answer is the same for every address.',
    authScopes: { anyone: true },
    args: { editionId: t.arg.int(), email: t.arg.string(), lang: t.arg.string(optional) },
    resolve: (_root, args, { hub, address }) =>
      requestTicketMail(hub, { ...args, address }).then(() => true),
  }),

  signUp: t.boolean({
    description: 'Makes an account and its ticket. Sign in with `makeLogin` afterwards.',
    authScopes: { anyone: true },
    args: {
      editionId: t.arg.int(),
      accreditationCode: t.arg.string(),
      email: t.arg.string(),
      firstName: t.arg.string(),
      lastName: t.arg.string(),
      password: t.arg.string(),
      productId: t.arg.int(optional),
      lang: t.arg.string(optional),
    },
    resolve: (_root, args, { hub, address }) => signUp(hub, { ...args, address }).then(() => true),
  }),

  redeemAccreditationCode: t.boolean({
    authScopes: { account: true },
    args: { editionId: t.arg.int(), accreditationCode: t.arg.string() },
    resolve: (_root, args, { hub, viewer, address }) =>
      redeemCode(hub, viewer, { ...args, address }).then(() => true),
  }),
});
