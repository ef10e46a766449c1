import { builder } from '#server/platform/graphql/builder.ts';
import { auditChoices, auditLog } from './log.ts';
import type { AuditChoices, AuditEntry, AuditPage } from './log.ts';

const EntryType = builder.objectRef<AuditEntry>('AuditEntry').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    at: t.expose('at', { type: 'Instant' }),
    who: t.exposeString('who', { nullable: true, description: 'Null for a deleted account.' }),
    action: t.exposeString('action', { description: "The mutation's name, or `export`." }),
    subject: t.exposeString('subject', { nullable: true }),
  }),
});

const PageType = builder.objectRef<AuditPage>('AuditPage').implement({
  fields: (t) => ({
    entries: t.expose('entries', { type: [EntryType] }),
    next: t.exposeInt('next', { nullable: true, description: 'Pass it as `before`.' }),
  }),
});

const PersonType = builder.objectRef<AuditChoices['people'][number]>('AuditPerson').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

const ChoicesType = builder.objectRef<AuditChoices>('AuditChoices').implement({
  fields: (t) => ({
    actions: t.exposeStringList('actions'),
    people: t.expose('people', { type: [PersonType] }),
  }),
});

builder.queryFields((t) => ({
  auditLog: t.field({
    type: PageType,
    description: 'Who changed what, newest first.',
    authScopes: { account: true },
    args: {
      editionId: t.arg.int(),
      before: t.arg.int({ required: false }),
      action: t.arg.string({ required: false }),
      accountId: t.arg.int({ required: false }),
    },
    resolve: (_root, { editionId, ...filter }, { hub, viewer }) =>
      auditLog(hub, viewer, editionId, filter),
  }),
  auditChoices: t.field({
    type: ChoicesType,
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => auditChoices(hub, viewer, editionId),
  }),
}));
