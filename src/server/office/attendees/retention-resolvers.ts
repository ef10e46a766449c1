import { builder } from '#server/platform/graphql/builder.ts';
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
    finishedAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ finishedAt }) => instantOrNull(finishedAt),
    }),
  }),
});

builder.queryField('retention', (t) =>
  t.field({
    type: RetentionType,
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => retentionOf(hub, viewer, editionId),
  }),
);

builder.mutationFields((t) => ({
  setRetention: t.boolean({
    description: 'With no days, the edition is never anonymised by itself.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), days: t.arg.int({ required: false }) },
    resolve: (_root, { editionId, days }, { hub, viewer }) =>
      setRetention(hub, viewer, editionId, days ?? null).then(() => true),
  }),

  anonymiseEdition: t.boolean({
    description: "Cannot be undone. It takes the edition's name and the caller's password.",
    authScopes: { account: true },
    args: { editionId: t.arg.int(), name: t.arg.string(), password: t.arg.string() },
    resolve: (_root, { editionId, ...confirmation }, { hub, viewer }) =>
      anonymiseNow(hub, viewer, editionId, confirmation).then(() => true),
  }),
}));
