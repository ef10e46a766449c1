import { builder } from '#server/platform/graphql/builder.ts';
import { wordEnum } from '#server/platform/graphql/word-enum.ts';
import { CODE_STATES } from '#shared/accounts.ts';
import { toIso } from '#shared/time.ts';
import { createCodes, listCodes, setCodeDisabled } from './codes.ts';
import type { Code, CodeList, CodeType } from './codes.ts';

const State = wordEnum('AccreditationCodeState', CODE_STATES);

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

const ListRef = builder.objectRef<CodeList>('AccreditationCodeList').implement({
  fields: (t) => ({
    codes: t.expose('codes', { type: [CodeRef] }),
    next: t.exposeInt('next', { nullable: true, description: "The next page's `before`." }),
    ticketTypes: t.expose('ticketTypes', { type: [TypeRef] }),
  }),
});

builder.queryField('accreditationCodes', (t) =>
  t.field({
    type: ListRef,
    authScopes: { account: true },
    args: {
      editionId: t.arg.int(),
      search: t.arg.string({ required: false }),
      before: t.arg.int({ required: false }),
    },
    resolve: (_root, { editionId, ...filter }, { hub, viewer }) =>
      listCodes(hub, viewer, editionId, filter),
  }),
);

builder.mutationFields((t) => ({
  createAccreditationCodes: t.stringList({
    description: 'Makes random codes, or the one that is given.',
    authScopes: { account: true },
    args: {
      editionId: t.arg.int(),
      count: t.arg.int(),
      maxUses: t.arg.int(),
      ticketTypeId: t.arg.int({ required: false }),
      expiresAt: t.arg({ type: 'Instant', required: false }),
      accreditationCode: t.arg.string({ required: false }),
    },
    resolve: (_root, { editionId, expiresAt, ...terms }, { hub, viewer }) =>
      createCodes(hub, viewer, editionId, {
        ...terms,
        expiresAt: expiresAt ? Date.parse(expiresAt) : null,
      }),
  }),
  setAccreditationCodeDisabled: t.boolean({
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int(), disabled: t.arg.boolean() },
    resolve: (_root, args, { hub, viewer }) => setCodeDisabled(hub, viewer, args).then(() => true),
  }),
}));
