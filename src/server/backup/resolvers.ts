import { builder } from '#server/platform/graphql/builder.ts';
import { countHeldJobs, decideHeldJobs } from './held-jobs.ts';

builder.queryField('heldJobs', (t) =>
  t.int({
    description: 'Mail, notifications and other tasks that were overdue in a restored backup.',
    authScopes: { account: true },
    resolve: (_root, _args, { hub, viewer }) => countHeldJobs(hub, viewer),
  }),
);

builder.mutationField('decideHeldJobs', (t) =>
  t.boolean({
    description: 'Runs every held job, or drops them all.',
    authScopes: { account: true },
    args: { run: t.arg.boolean() },
    resolve: (_root, { run }, { hub, viewer }) => decideHeldJobs(hub, viewer, run).then(() => true),
  }),
);
