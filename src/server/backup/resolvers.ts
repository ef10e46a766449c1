import { openRestoreId } from '#server/door/roster/check-in/stops.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { countHeldJobs, decideHeldJobs } from './held-jobs.ts';
import { backupState, type BackupState } from './rotation.ts';

const StateType = builder.objectRef<BackupState>('BackupState').implement({
  fields: (t) => ({
    ageMinutes: t.exposeInt('ageMinutes', { nullable: true, description: 'Of the last good one.' }),
    isCurrent: t.exposeBoolean('isCurrent', { description: 'Nothing has changed since.' }),
    trouble: t.string({
      nullable: true,
      description: 'The code of the refusal, if the last try failed.',
      resolve: ({ trouble }) => trouble?.code,
    }),
  }),
});

export const queries: Queries = (t) => ({
  backupState: editionField(t, {
    type: StateType,
    nullable: true,
    description: 'Null where the hub makes no automatic backups.',
    role: 'organise',
    resolve: (_args, { hub }) => backupState(hub),
  }),
  restoreAwaitsCheck: editionField(t, {
    type: 'Boolean',
    description: "The hub was restored, and its owner has not yet closed the restore's report.",
    role: 'organise',
    resolve: async (_args, { hub }) => (await openRestoreId(hub.db)) !== undefined,
  }),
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
    audit: ({ run }) => (run ? 'runHeldJobs' : 'dropHeldJobs'),
    args: { run: t.arg.boolean() },
    resolve: (_root, { run }, { hub, viewer }) => decideHeldJobs(hub, viewer, run).then(() => true),
  }),
});
