import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { TicketStatusType } from '#server/platform/graphql/words.ts';
import type { KioskOptions } from '#shared/kiosk.ts';
import { toIso } from '#shared/time.ts';
import { kioskSettings, saveKioskOptions, setKioskPin } from './options.ts';
import type { KioskSettings, PolicyVersion } from './options.ts';

const SelfRegistrationType = builder
  .objectRef<NonNullable<KioskOptions['selfRegistration']>>('KioskSelfRegistration')
  .implement({
    fields: (t) => ({
      ticketTypeId: t.exposeInt('ticketTypeId', { nullable: true }),
      status: t.expose('status', { type: TicketStatusType }),
    }),
  });

const PolicyType = builder.objectRef<PolicyVersion>('KioskPolicy').implement({
  fields: (t) => ({
    version: t.exposeInt('version'),
    english: t.exposeString('english'),
    italian: t.exposeString('italian'),
    createdAt: t.field({ type: 'Instant', resolve: ({ createdAt }) => toIso(createdAt) }),
  }),
});

const TicketTypeType = builder
  .objectRef<KioskSettings['ticketTypes'][number]>('KioskTicketType')
  .implement({ fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }) });

const SettingsType = builder.objectRef<KioskSettings>('KioskSettings').implement({
  fields: (t) => ({
    lookup: t.exposeBoolean('lookup'),
    lookupRiskAccepted: t.exposeBoolean('lookupRiskAccepted'),
    confirmBadge: t.exposeBoolean('confirmBadge'),
    selfRegistration: t.expose('selfRegistration', { type: SelfRegistrationType, nullable: true }),
    askPolicy: t.boolean({
      description: 'Visitors must accept the first of `policyVersions`.',
      resolve: ({ policy }) => policy !== null,
    }),
    policyVersions: t.expose('policyVersions', {
      type: [PolicyType],
      description: 'Newest first.',
    }),
    askSharing: t.exposeBoolean('askSharing'),
    printOnly: t.exposeBoolean('printOnly'),
    reprint: t.exposeBoolean('reprint'),
    timeoutSeconds: t.exposeInt('timeoutSeconds'),
    hasPin: t.exposeBoolean('hasPin'),
    ticketTypes: t.expose('ticketTypes', { type: [TicketTypeType] }),
  }),
});

const SelfRegistrationInput = builder.inputType('KioskSelfRegistrationInput', {
  fields: (t) => ({
    ticketTypeId: t.int({ required: false }),
    status: t.field({ type: TicketStatusType, description: '`valid` or `pending`.' }),
  }),
});

const PolicyInput = builder.inputType('KioskPolicyInput', {
  fields: (t) => ({ english: t.string(), italian: t.string() }),
});

const OptionsInput = builder.inputType('KioskOptionsInput', {
  fields: (t) => ({
    lookup: t.boolean(),
    lookupRiskAccepted: t.boolean({ description: '`lookup` is refused without it.' }),
    confirmBadge: t.boolean(),
    selfRegistration: t.field({ type: SelfRegistrationInput, required: false }),
    policy: t.field({ type: PolicyInput, required: false }),
    askSharing: t.boolean(),
    printOnly: t.boolean(),
    reprint: t.boolean(),
    timeoutSeconds: t.int(),
  }),
});

export const queries: Queries = (t) => ({
  kioskSettings: editionField(t, {
    type: SettingsType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => kioskSettings(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  saveKioskOptions: editionField(t, {
    description: 'A policy whose words have changed becomes a new version.',
    role: 'organise',
    audit: 'saveKioskOptions',
    args: {
      input: t.arg({ type: OptionsInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, input, was }, { hub }) => saveKioskOptions(hub, editionId, input, was),
  }),
  setKioskPin: editionField(t, {
    description: "The PIN that opens the staff screen of the edition's kiosks.",
    role: 'organise',
    audit: 'setKioskPin',
    args: { pin: t.arg.string() },
    resolve: ({ editionId, pin }, { hub }) => setKioskPin(hub, editionId, pin),
  }),
});
