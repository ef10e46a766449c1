import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { MAIL_SECURITIES, MAIL_TROUBLES, type MailServer } from '#shared/mail.ts';
import { toIso } from '#shared/time.ts';
import { mailSettings, mailState, retryMail, sendTestMail, setMailServer } from './settings.ts';
import type { MailSettings, MailState, StuckMail } from './settings.ts';

const Security = wordsType('MailSecurity', MAIL_SECURITIES);

const ServerType = builder.objectRef<MailServer>('MailServer').implement({
  description: 'Its password is never sent back.',
  fields: (t) => ({
    mailHost: t.exposeString('mailHost'),
    port: t.exposeInt('port'),
    security: t.expose('security', { type: Security }),
    mailUser: t.exposeString('mailUser'),
    sender: t.exposeString('sender'),
    perMinute: t.exposeInt('perMinute', { nullable: true }),
    tokenUrl: t.exposeString('tokenUrl', { nullable: true }),
    clientId: t.exposeString('clientId', { nullable: true }),
    authority: t.exposeString('authority', { nullable: true }),
  }),
});

const ServerInput = builder.inputType('MailServerInput', {
  fields: (t) => ({
    mailHost: t.string(),
    port: t.int(),
    security: t.field({ type: Security }),
    mailUser: t.string(),
    password: t.string({ required: false }),
    sender: t.string(),
    perMinute: t.int({ required: false }),
    tokenUrl: t.string({
      required: false,
      description: 'For OAuth 2: `password` is then the refresh token.',
    }),
    clientId: t.string({ required: false }),
    clientSecret: t.string({ required: false }),
    authority: t.string({ required: false }),
  }),
});

const StuckType = builder.objectRef<StuckMail>('StuckMail').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    to: t.exposeString('about', { nullable: true }),
    error: t.exposeString('error', { nullable: true }),
    nextTry: t.field({
      type: 'Instant',
      nullable: true,
      description: 'Null once the hub has given up.',
      resolve: ({ state, runAt }) => (state === 'pending' ? toIso(runAt) : null),
    }),
  }),
});

const SettingsType = builder.objectRef<MailSettings>('MailSettings').implement({
  fields: (t) => ({
    server: t.expose('server', { type: ServerType, nullable: true }),
    folder: t.exposeString('folder', { description: 'Where mail goes when there is no server.' }),
    linkOrigin: t.exposeString('linkOrigin'),
    linksAreLocal: t.exposeBoolean('linksAreLocal'),
    waiting: t.exposeInt('waiting'),
    stuckCount: t.exposeInt('stuckCount'),
    stuck: t.expose('stuck', { type: [StuckType] }),
  }),
});

const TroubleType = wordsType('MailTrouble', MAIL_TROUBLES);

const StateType = builder.objectRef<MailState>('MailState').implement({
  fields: (t) => ({
    serverSet: t.exposeBoolean('serverSet'),
    waiting: t.exposeInt('waiting', {
      description: 'Invitations, tickets, certificates and messages, of the whole hub.',
    }),
    perMinute: t.exposeInt('perMinute', { nullable: true }),
    trouble: t.field({
      type: TroubleType,
      nullable: true,
      resolve: ({ trouble }) => trouble?.kind,
    }),
    cause: t.string({ nullable: true, resolve: ({ trouble }) => trouble?.cause }),
  }),
});

export const queries: Queries = (t) => ({
  mailState: editionField(t, {
    type: StateType,
    role: 'organise',
    resolve: (_args, { hub }) => mailState(hub),
  }),
  mailSettings: t.field({
    type: SettingsType,
    description: "For the hub's owner.",
    authScopes: { account: true },
    resolve: (_root, _args, { hub, viewer }) => mailSettings(hub, viewer),
  }),
});

export const mutations: Mutations = (t) => ({
  setMailServer: t.boolean({
    description: 'With no server, mail waits or is saved as files.',
    authScopes: { account: true },
    audit: 'setMailServer',
    args: {
      server: t.arg({ type: ServerInput, required: false }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (_root, { server, was }, { hub, viewer }) =>
      setMailServer(hub, viewer, server, was).then(() => true),
  }),
  sendTestMail: t.string({
    description: "Writes to the hub's owner at once, and returns that address.",
    authScopes: { account: true },
    resolve: (_root, _args, { hub, viewer }) => sendTestMail(hub, viewer),
  }),
  retryMail: t.int({
    description: 'One mail that could not be sent or, with no id, all of them.',
    authScopes: { account: true },
    audit: 'retryMail',
    args: { id: t.arg.int({ required: false }) },
    resolve: (_root, { id }, { hub, viewer }) => retryMail(hub, viewer, id),
  }),
});
