import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { auditChoices, auditLog } from './log.ts';
import type { AuditChoices, AuditEntry } from './log.ts';

const EntryType = builder.objectRef<AuditEntry>('AuditEntry').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    at: t.expose('at', { type: 'Instant' }),
    who: t.exposeString('who', { nullable: true, description: 'Null for a deleted account.' }),
    byConsole: t.exposeBoolean('byConsole', {
      description: 'The command line or the desktop app.',
    }),
    action: t.exposeString('action', { description: 'A key of the texts, then any `:role`.' }),
    subject: t.exposeString('subject', { nullable: true }),
  }),
});

const PageType = pageType(EntryType);

const PersonType = builder.objectRef<AuditChoices['people'][number]>('AuditPerson').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

const ChoicesType = builder.objectRef<AuditChoices>('AuditChoices').implement({
  fields: (t) => ({
    actions: t.exposeStringList('actions'),
    people: t.expose('people', { type: [PersonType] }),
  }),
});

export const queries: Queries = (t) => ({
  auditLog: editionField(t, {
    type: PageType,
    description: 'Who changed what, newest first.',
    role: 'organise',
    args: {
      after: t.arg.string({ required: false }),
      action: t.arg.string({ required: false }),
      accountId: t.arg.int({ required: false }),
    },
    resolve: ({ editionId, ...filter }, { hub, viewer }) =>
      auditLog(hub, viewer, editionId, filter),
  }),
  auditChoices: editionField(t, {
    type: ChoicesType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => auditChoices(hub, editionId),
  }),
});
