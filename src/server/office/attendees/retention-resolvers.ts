import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { toIso } from '#shared/time.ts';
import { anonymiseNow, retentionOf, setRetention, type Retention } from './retention.ts';

export const instantOrNull = (at: number | null): string | null => (at === null ? null : toIso(at));

const RetentionType = builder.objectRef<Retention>('Retention').implement({
  fields: (t) => ({
    days: t.exposeInt('days', { nullable: true, description: "After the edition's last day." }),
    dueAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ dueAt }) => instantOrNull(dueAt),
    }),
    started: t.boolean({ resolve: ({ startedAt }) => startedAt !== null }),
    progress: t.exposeFloat('progress', { description: 'From 0 to 1.' }),
    stalled: t.exposeBoolean('stalled', { description: 'The work has met an error.' }),
    unreached: t.exposeStringList('unreached', { description: 'Copies that could not be opened.' }),
    finishedAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ finishedAt }) => instantOrNull(finishedAt),
    }),
  }),
});

export const queries: Queries = (t) => ({
  retention: editionField(t, {
    type: RetentionType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => retentionOf(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  setRetention: editionField(t, {
    description: 'With no days, the edition is never anonymised by itself.',
    role: 'organise',
    audit: 'setRetention',
    args: { days: t.arg.int({ required: false }) },
    resolve: ({ editionId, days }, { hub }) => setRetention(hub, editionId, days ?? null),
  }),

  anonymiseEdition: editionField(t, {
    description: "Cannot be undone. It takes the edition's name and the caller's password.",
    role: 'organise',
    audit: 'anonymiseEdition',
    args: { name: t.arg.string(), password: t.arg.string() },
    resolve: ({ editionId, ...confirmation }, { hub, viewer }) =>
      anonymiseNow(hub, viewer, editionId, confirmation),
  }),
});
