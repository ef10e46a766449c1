import { FileReadingType, IMPORT_ARGS } from '#server/core/imports/types.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { TicketStatusType, wordsType } from '#server/platform/graphql/words.ts';
import { IMPORT_WARNING_KINDS, type FieldChange, type ImportWarning } from '#shared/guest-list.ts';
import { toIso } from '#shared/time.ts';
import { importGuestList, watchImport, type ImportReport } from './import.ts';
import type { NewTicket, TicketUpdate } from './report.ts';
import { lastImport, undoImport, type LastImport } from './undo.ts';

const ImportWarningKindType = wordsType('ImportWarningKind', IMPORT_WARNING_KINDS);

const optional = { nullable: true } as const;

const Warning = builder.objectRef<ImportWarning>('ImportWarning').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: ImportWarningKindType }),
    row: t.exposeInt('row', {
      nullable: true,
      description: 'Null when it is about the whole file.',
    }),
    sheet: t.exposeString('sheet', optional),
    value: t.exposeString('value'),
    other: t.exposeString('other', optional),
    otherRow: t.exposeInt('otherRow', optional),
  }),
});

const Addition = builder.objectRef<NewTicket>('ImportAddition').implement({
  fields: (t) => ({
    row: t.exposeInt('row'),
    sheet: t.exposeString('sheet', optional),
    name: t.exposeString('name'),
    email: t.exposeString('email', optional),
    company: t.exposeString('company', optional),
    ticketType: t.exposeString('ticketType', optional),
    status: t.expose('status', { type: TicketStatusType }),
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
    sheet: t.exposeString('sheet', optional),
    name: t.exposeString('name'),
    changes: t.expose('changes', { type: [Change] }),
  }),
});

const Report = builder.objectRef<ImportReport>('ImportReport').implement({
  description: 'The counts are whole; each list stops at 1,000.',
  interfaces: [FileReadingType],
  fields: (t) => ({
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

const LastImportType = builder.objectRef<LastImport>('LastImport').implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
    added: t.exposeInt('added'),
    updated: t.exposeInt('updated'),
    scanned: t.exposeBoolean('scanned', { description: 'Then it can no longer be undone.' }),
  }),
});

export const queries: Queries = (t) => ({
  lastImport: editionField(t, {
    type: LastImportType,
    nullable: true,
    description: 'The latest import of guests that changed something and has not been undone.',
    role: 'organise',
    resolve: ({ editionId }, { hub }) => lastImport(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  undoImport: editionField(t, {
    type: LastImportType,
    role: 'organise',
    audit: 'undoImport',
    args: { importId: t.arg.id() },
    resolve: ({ editionId, importId }, { hub }) => undoImport(hub, editionId, importId),
  }),
  importGuestList: editionField(t, {
    type: Report,
    description: 'Imports an uploaded file or, with dryRun, says what importing it would change.',
    role: 'organise',
    audit: 'importGuestList',
    args: IMPORT_ARGS,
    resolve: ({ editionId, ...request }, { hub }) => importGuestList(hub, editionId, request),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  importProgress: editionFeed(t, {
    type: 'Float',
    nullable: true,
    description: 'How much of an import is done, from 0 to 1; null when that is not known.',
    role: 'organise',
    args: { uploadId: t.arg.id() },
    subscribe: ({ editionId, uploadId }, { hub }) => watchImport(hub, editionId, uploadId),
    resolve: ([done]) => (done === '' ? null : Number(done)),
  }),
});
