import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { BULK_ACTIONS } from '#shared/attendees.ts';
import { toIso } from '#shared/time.ts';
import { bulkOverview, retryBulkTask, stopBulkTask } from './bulk-progress.ts';
import type { BulkFailure, BulkOverview, BulkTask } from './bulk-progress.ts';
import { startBulkTask } from './bulk.ts';
import { FilterInput } from './list-resolvers.ts';

const ActionType = wordsType('BulkAction', BULK_ACTIONS);

const MessageInput = builder.inputType('BulkMessageInput', {
  fields: (t) => ({ subject: t.string(), body: t.string() }),
});

const FailureType = builder.objectRef<BulkFailure>('BulkFailure').implement({
  fields: (t) => ({
    to: t.string({ resolve: ({ about }) => about ?? '' }),
    error: t.string({ resolve: ({ error }) => error ?? '' }),
    givenUp: t.boolean({ resolve: ({ state }) => state === 'failed' }),
  }),
});

const TaskType = builder.objectRef<BulkTask>('BulkTask').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    action: t.expose('action', { type: ActionType }),
    createdAt: t.field({ type: 'Instant', resolve: ({ createdAt }) => toIso(createdAt) }),
    total: t.exposeInt('total'),
    done: t.exposeInt('done'),
    skipped: t.exposeInt('skipped', { description: 'Tickets to which the action did not apply.' }),
    failed: t.exposeInt('failed'),
    waiting: t.exposeInt('waiting'),
    stopped: t.exposeBoolean('stopped'),
    stalled: t.exposeBoolean('stalled', { description: 'An error stands between two batches.' }),
    failures: t.expose('failures', { type: [FailureType], description: 'The first 20.' }),
  }),
});

const OverviewType = builder.objectRef<BulkOverview>('BulkOverview').implement({
  fields: (t) => ({
    tasks: t.expose('tasks', { type: [TaskType], description: 'Newest first.' }),
    linksAreLocal: t.exposeBoolean('linksAreLocal'),
  }),
});

const LOGGED_AS = {
  mailTicket: 'bulkMailTicket',
  mailCertificate: 'bulkMailCertificate',
  mailMessage: 'bulkMailMessage',
  setType: 'bulkSetType',
  confirm: 'bulkConfirm',
  cancel: 'bulkCancel',
  reissue: 'bulkReissue',
} as const;

export const queries: Queries = (t) => ({
  bulkOverview: editionField(t, {
    type: OverviewType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => bulkOverview(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => {
  const onTask = (act: typeof stopBulkTask) =>
    editionField(t, {
      role: 'organise',
      audit: 'stopBulkTask',
      args: { taskId: t.arg.int() },
      resolve: ({ editionId, taskId }, { hub }) => act(hub, editionId, taskId),
    });
  return {
    startBulkTask: editionField(t, {
      type: 'Int',
      description:
        'Acts on `ticketIds`, or on all that match `filter`. Returns the id of the task.',
      role: 'organise',
      audit: ({ action }) => LOGGED_AS[action],
      args: {
        action: t.arg({ type: ActionType }),
        ticketIds: t.arg.idList({ required: false }),
        filter: t.arg({ type: FilterInput, required: false }),
        except: t.arg.idList({ required: false, description: 'Tickets to leave out.' }),
        ticketTypeId: t.arg.int({ required: false, description: 'For setType.' }),
        again: t.arg.boolean({ required: false, description: 'Mail those who have had it, too.' }),
        message: t.arg({ type: MessageInput, required: false, description: 'For mailMessage.' }),
      },
      resolve: ({ editionId, ...request }, { hub, viewer }) =>
        startBulkTask(hub, viewer, editionId, request),
    }),
    stopBulkTask: onTask(stopBulkTask),
    retryBulkTask: onTask(retryBulkTask),
  };
};
