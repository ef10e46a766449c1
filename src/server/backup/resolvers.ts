import type { Mutations, Queries } from '#server/platform/graphql/fields.ts';
import { countHeldJobs, decideHeldJobs } from './held-jobs.ts';

export const queries: Queries = (t) => ({
  heldJobs: t.int({
    description: 'Mail, notifications and other tasks that were overdue in a restored backup.',
    authScopes: { account: true },
    resolve: (_root, _args, { hub, viewer }) => countHeldJobs(hub, viewer),
  }),
});

export const mutations: Mutations = (t) => ({
  decideHeldJobs: t.boolean({
    description: 'Runs every held job, or drops them all.',
    authScopes: { account: true },
    audit: 'decideHeldJobs',
    args: { run: t.arg.boolean() },
    resolve: (_root, { run }, { hub, viewer }) => decideHeldJobs(hub, viewer, run).then(() => true),
  }),
});
