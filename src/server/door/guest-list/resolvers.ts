import type { GuestColumn } from '#server/formats/guest-list/read-guest-list.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import type { FieldChange, ImportWarning } from '#shared/guest-list.ts';
import { importGuestList, watchImport } from './import.ts';
import type { ImportReport, NewTicket, TicketUpdate } from './report.ts';

const optional = { nullable: true } as const;

const Column = builder.objectRef<GuestColumn>('GuestListColumn').implement({
  fields: (t) => ({
    heading: t.exposeString('heading'),
    use: t.expose('use', { type: 'ColumnUse' }),
    examples: t.exposeStringList('examples'),
  }),
});

const Warning = builder.objectRef<ImportWarning>('ImportWarning').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: 'ImportWarningKind' }),
    row: t.exposeInt('row', {
      nullable: true,
      description: 'Null when it is about the whole file.',
    }),
    value: t.exposeString('value'),
    otherRow: t.exposeInt('otherRow', optional),
  }),
});

const Addition = builder.objectRef<NewTicket>('ImportAddition').implement({
  fields: (t) => ({
    row: t.exposeInt('row'),
    name: t.exposeString('name'),
    email: t.exposeString('email', optional),
    company: t.exposeString('company', optional),
    ticketType: t.exposeString('ticketType', optional),
    status: t.expose('status', { type: 'TicketStatus' }),
  }),
});

const Change = builder.objectRef<FieldChange>('ImportChange').implement({
  fields: (t) => ({
    field: t.exposeString('field', { description: 'A ticket field, or custom.HEADING.' }),
    from: t.exposeString('from', optional),
    to: t.exposeString('to', optional),
  }),
});

const Update = builder.objectRef<TicketUpdate>('ImportUpdate').implement({
  fields: (t) => ({
    row: t.exposeInt('row'),
    name: t.exposeString('name'),
    changes: t.expose('changes', { type: [Change] }),
  }),
});

const Report = builder.objectRef<ImportReport>('ImportReport').implement({
  description: 'The counts are whole; each list stops at 1,000.',
  fields: (t) => ({
    sheet: t.exposeString('sheet', optional),
    encoding: t.exposeString('encoding', optional),
    columns: t.expose('columns', { type: [Column] }),
    needsMapping: t.exposeBoolean('needsMapping', {
      description: 'No column gives a name, an email or a code.',
    }),
    added: t.exposeInt('added'),
    updated: t.exposeInt('updated'),
    unchanged: t.exposeInt('unchanged'),
    codesMade: t.exposeInt('codesMade'),
    missingCount: t.exposeInt('missingCount'),
    warningCount: t.exposeInt('warningCount'),
    additions: t.expose('additions', { type: [Addition] }),
    updates: t.expose('updates', { type: [Update] }),
    missing: t.exposeStringList('missing', {
      description: 'Imported before, not in this file, and kept.',
    }),
    warnings: t.expose('warnings', { type: [Warning] }),
  }),
});

const ColumnChoice = builder.inputType('ColumnChoice', {
  fields: (t) => ({ heading: t.string(), use: t.field({ type: 'ColumnUse' }) }),
});

builder.mutationField('importGuestList', (t) =>
  t.field({
    type: Report,
    description: 'Imports an uploaded file or, with dryRun, says what importing it would change.',
    authScopes: { account: true },
    args: {
      editionId: t.arg.int(),
      uploadId: t.arg.id(),
      choices: t.arg({ type: [ColumnChoice], defaultValue: [] }),
      dryRun: t.arg.boolean({ defaultValue: false }),
    },
    resolve: (_root, { editionId, ...request }, { hub, viewer }) =>
      importGuestList(hub, viewer, editionId, request),
  }),
);

builder.subscriptionField('importProgress', (t) =>
  t.float({
    nullable: true,
    description: 'How much of an import is done, from 0 to 1; null when that is not known.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), uploadId: t.arg.id() },
    subscribe: (_root, { editionId, uploadId }, { hub, viewer }) =>
      watchImport(hub, viewer, editionId, uploadId),
    resolve: ([done]) => (done === '' ? null : Number(done)),
  }),
);
