import type { ObjectRef } from '@pothos/core';
import { personOf } from '#server/core/audit/subjects.ts';
import { TicketFileType } from '#server/door/roster/tickets/file-resolvers.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { VerdictType, wordsType } from '#server/platform/graphql/words.ts';
import { HOLD_REASONS, REVIEW_DECISIONS } from '#shared/review.ts';
import type { TicketFile } from '#shared/ticket-file.ts';
import { decideConflict, listConflicts, type Conflict, type Entry } from './conflicts.ts';
import type { Listing } from './decisions.ts';
import { keepBoth, listDuplicates, mergeTickets } from './duplicates.ts';
import { decideHeld, listHeld, type HeldChange, type HeldRecord } from './held.ts';

type Ref<Shape> = ObjectRef<typeof builder.$inferSchemaTypes, Shape>;

const ReviewDecisionType = wordsType('ReviewDecision', REVIEW_DECISIONS);

const HoldReasonType = wordsType('HoldReason', HOLD_REASONS);

const listOf = <Item>(name: string, item: Ref<Item>): Ref<Listing<Item>> =>
  builder.objectRef<Listing<Item>>(name).implement({
    fields: (t) => ({
      items: t.field({ type: [item], resolve: ({ items }) => items as never }),
      total: t.int({ description: 'May be more than are listed.', resolve: ({ total }) => total }),
    }),
  });

const EntryType = builder.objectRef<Entry>('ConflictEntry').implement({
  fields: (t) => ({
    at: t.expose('at', { type: 'Instant' }),
    checkpoint: t.exposeString('checkpoint'),
    station: t.exposeString('station', { nullable: true }),
    operator: t.exposeString('operator', { nullable: true }),
  }),
});

const ConflictType = builder.objectRef<Conflict>('Conflict').implement({
  description:
    'An entry that the rules would have refused, had its desk known all that the hub does.',
  fields: (t) => ({
    scanId: t.exposeID('scanId'),
    name: t.exposeString('name'),
    reason: t.expose('reason', { type: VerdictType, nullable: true }),
    entry: t.expose('entry', { type: EntryType }),
    earlier: t.expose('earlier', { type: EntryType, nullable: true }),
    decision: t.expose('decision', { type: ReviewDecisionType, nullable: true }),
    note: t.exposeString('note', { nullable: true }),
    decidedBy: t.exposeString('decidedBy', { nullable: true }),
  }),
});

const DuplicateType = builder.objectRef<TicketFile[]>('Duplicate').implement({
  fields: (t) => ({ tickets: t.field({ type: [TicketFileType], resolve: (pair) => pair }) }),
});

const HeldChangeType = builder.objectRef<HeldChange>('HeldChange').implement({
  fields: (t) => ({
    field: t.exposeString('field'),
    value: t.exposeString('value', { nullable: true }),
  }),
});

const HeldRecordType = builder.objectRef<HeldRecord>('HeldRecord').implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    reason: t.expose('reason', { type: HoldReasonType }),
    station: t.exposeString('station', { nullable: true }),
    at: t.expose('at', { type: 'Instant' }),
    type: t.exposeString('type', { description: "An operation's type, or `ticket`." }),
    verdict: t.expose('verdict', { type: VerdictType, nullable: true }),
    name: t.exposeString('name', { nullable: true }),
    place: t.exposeString('place', { nullable: true }),
    changes: t.expose('changes', { type: [HeldChangeType] }),
  }),
});

const Conflicts = listOf('Conflicts', ConflictType);
const Duplicates = listOf('Duplicates', DuplicateType);
const HeldRecords = listOf('HeldRecords', HeldRecordType);

export const queries: Queries = (t) => ({
  conflicts: editionField(t, {
    type: Conflicts,
    role: 'supervise',
    args: { decided: t.arg.boolean({ defaultValue: false }) },
    resolve: ({ editionId, decided }, { hub }) => listConflicts(hub, editionId, decided),
  }),

  duplicateWalkIns: editionField(t, {
    type: Duplicates,
    role: 'supervise',
    resolve: ({ editionId }, { hub }) => listDuplicates(hub, editionId),
  }),

  heldRecords: editionField(t, {
    type: HeldRecords,
    role: 'supervise',
    resolve: ({ editionId }, { hub }) => listHeld(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  decideConflict: editionField(t, {
    role: 'supervise',
    audit: ({ undo }) => (undo ? 'undoConflict' : 'acceptConflict'),
    args: {
      scanId: t.arg.id(),
      undo: t.arg.boolean(),
      note: t.arg.string({ required: false }),
    },
    resolve: ({ editionId, ...input }, { hub, viewer }) =>
      decideConflict(hub, viewer, editionId, input),
  }),

  mergeTickets: editionField(t, {
    description: "Cancels `drop`, after filling `keep`'s blanks from it.",
    role: 'supervise',
    audit: 'mergeTickets',
    subject: personOf('tickets', 'keep'),
    args: { keep: t.arg.id(), drop: t.arg.id() },
    resolve: ({ editionId, keep, drop }, { hub, viewer }) =>
      mergeTickets(hub, viewer, editionId, [keep, drop]),
  }),

  keepBothTickets: editionField(t, {
    role: 'supervise',
    audit: 'keepBothTickets',
    subject: personOf('tickets', 'first'),
    args: { first: t.arg.id(), second: t.arg.id() },
    resolve: ({ editionId, first, second }, { hub, viewer }) =>
      keepBoth(hub, viewer, editionId, [first, second]),
  }),

  decideHeldRecords: editionField(t, {
    role: 'organise',
    audit: ({ apply }) => (apply ? 'applyHeldRecords' : 'discardHeldRecords'),
    args: { ids: t.arg.idList(), apply: t.arg.boolean() },
    resolve: ({ editionId, ...input }, { hub, viewer }) =>
      decideHeld(hub, viewer, editionId, input),
  }),
});
