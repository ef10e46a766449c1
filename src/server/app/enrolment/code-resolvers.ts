import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { CODE_STATES } from '#shared/accounts.ts';
import { toIso } from '#shared/time.ts';
import { createCodes, listCodes, setCodeDisabled } from './codes.ts';
import type { Code, CodeList, CodeType } from './codes.ts';

const State = wordsType('AccreditationCodeState', CODE_STATES);

const CodeRef = builder.objectRef<Code>('AccreditationCode').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    code: t.exposeString('code'),
    ticketType: t.exposeString('ticketType', { nullable: true }),
    uses: t.exposeInt('uses'),
    maxUses: t.exposeInt('maxUses'),
    state: t.expose('state', { type: State }),
    expiresAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ expiresAt }) => (expiresAt === null ? null : toIso(expiresAt)),
    }),
  }),
});

const TypeRef = builder.objectRef<CodeType>('AccreditationTicketType').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

const ListRef = pageType<Code, CodeList>(CodeRef, (t) => ({
  ticketTypes: t.expose('ticketTypes', { type: [TypeRef] }),
}));

export const queries: Queries = (t) => ({
  accreditationCodes: editionField(t, {
    type: ListRef,
    role: 'organise',
    args: {
      search: t.arg.string({ required: false }),
      after: t.arg.string({ required: false }),
    },
    resolve: ({ editionId, ...filter }, { hub }) => listCodes(hub, editionId, filter),
  }),
});

export const mutations: Mutations = (t) => ({
  createAccreditationCodes: editionField(t, {
    type: ['String'],
    description: 'Makes random codes, or the one that is given.',
    role: 'organise',
    audit: 'createAccreditationCodes',
    args: {
      count: t.arg.int(),
      maxUses: t.arg.int(),
      ticketTypeId: t.arg.int({ required: false }),
      expiresAt: t.arg({ type: 'Instant', required: false }),
      accreditationCode: t.arg.string({ required: false }),
    },
    resolve: ({ editionId, expiresAt, ...terms }, { hub }) =>
      createCodes(hub, editionId, {
        ...terms,
        expiresAt: expiresAt ? Date.parse(expiresAt) : null,
      }),
  }),
  setAccreditationCodeDisabled: editionField(t, {
    role: 'organise',
    audit: ({ disabled }) => (disabled ? 'disableCode' : 'enableCode'),
    args: { id: t.arg.int(), disabled: t.arg.boolean() },
    resolve: (args, { hub }) => setCodeDisabled(hub, args),
  }),
});
