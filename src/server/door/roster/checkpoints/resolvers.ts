import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { CHECKPOINT_KINDS, POLICIES } from '#shared/checkpoints.ts';
import { toEnum } from '#shared/enum-words.ts';
import type { Checkpoint } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { checkpointPlan, removeCheckpoint, saveCheckpoint } from './checkpoints.ts';
import type { CheckpointPlan } from './checkpoints.ts';

export const Kind = wordsType('CheckpointKind', CHECKPOINT_KINDS);
// A promised call spells these with underscores.
const Policy = wordsType('CheckpointPolicy', POLICIES, toEnum);

const written = (at: number | null): string | null => (at === null ? null : toIso(at));

/** A time with no offset would be read on the hub's clock, so it counts as no time at all. */
function read(time: string | null | undefined): number | null {
  if (typeof time !== 'string') return null;
  return /(Z|[+-]\d\d:\d\d)$/.test(time) ? Date.parse(time) : Number.NaN;
}

const SettingsType = builder.objectRef<Checkpoint>('CheckpointSettings').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    kind: t.expose('kind', { type: Kind }),
    policy: t.expose('policy', { type: Policy }),
    ticketTypeIds: t.exposeIntList('ticketTypeIds', {
      nullable: true,
      description: 'Null accepts every type.',
    }),
    opensAt: t.field({ type: 'Instant', nullable: true, resolve: (own) => written(own.opensAt) }),
    closesAt: t.field({ type: 'Instant', nullable: true, resolve: (own) => written(own.closesAt) }),
    capacity: t.exposeInt('capacity', { nullable: true }),
  }),
});

const TicketTypeType = builder
  .objectRef<CheckpointPlan['ticketTypes'][number]>('CheckpointTicketType')
  .implement({ fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }) });

const PlanType = builder.objectRef<CheckpointPlan>('CheckpointPlan').implement({
  fields: (t) => ({
    checkpoints: t.expose('checkpoints', { type: [SettingsType] }),
    ticketTypes: t.expose('ticketTypes', { type: [TicketTypeType] }),
  }),
});

const InputType = builder.inputType('CheckpointInput', {
  fields: (t) => ({
    name: t.string(),
    kind: t.field({ type: Kind }),
    policy: t.field({ type: Policy }),
    ticketTypeIds: t.intList({ required: false }),
    opensAt: t.field({ type: 'Instant', required: false }),
    closesAt: t.field({ type: 'Instant', required: false }),
    capacity: t.int({ required: false }),
  }),
});

export const queries: Queries = (t) => ({
  checkpointPlan: editionField(t, {
    type: PlanType,
    description: "The edition's checkpoints, and the ticket types that they may accept.",
    role: 'organise',
    resolve: ({ editionId }, { hub }) => checkpointPlan(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  saveCheckpoint: editionField(t, {
    type: 'Int',
    description: 'Creates a checkpoint or, given `id`, replaces its settings. Returns its id.',
    role: 'organise',
    audit: 'saveCheckpoint',
    args: {
      id: t.arg.int({ required: false }),
      input: t.arg({ type: InputType }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, id, input, was }, { hub }) =>
      saveCheckpoint(
        hub,
        editionId,
        id ?? null,
        {
          ...input,
          ticketTypeIds: input.ticketTypeIds ?? null,
          opensAt: read(input.opensAt),
          closesAt: read(input.closesAt),
          capacity: input.capacity ?? null,
        },
        was,
      ),
  }),

  removeCheckpoint: editionField(t, {
    description: 'Refused for one with scans or stations, and for the last of kind `registration`.',
    role: 'organise',
    audit: 'removeCheckpoint',
    subject: nameOf('checkpoints', 'name'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => removeCheckpoint(hub, editionId, id),
  }),
});
