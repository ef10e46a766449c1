import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { CHECKLIST_STEPS } from '#shared/checklist.ts';
import { checklistOf, type ChecklistItem } from './checklist.ts';
import { overviewOf, type DayCount, type Overview } from './overview.ts';

const DayCountType = builder.objectRef<DayCount>('DayCount').implement({
  fields: (t) => ({ day: t.expose('day', { type: 'Day' }), count: t.exposeInt('count') }),
});

const OverviewType = builder.objectRef<Overview>('Overview').implement({
  description: 'Cancelled tickets are left out.',
  fields: (t) => ({
    registrations: t.expose('registrations', {
      type: [DayCountType],
      description: 'Tickets, by the day on which they reached the hub.',
    }),
    arrivals: t.expose('arrivals', {
      type: [DayCountType],
      description: 'Tickets, by the day of their first entry.',
    }),
    newUsers: t.expose('newUsers', {
      type: [DayCountType],
      description: 'Accounts, by the day on which they finished onboarding.',
    }),
    networking: t.exposeInt('networking'),
  }),
});

const StepType = wordsType('ChecklistStep', CHECKLIST_STEPS);
const ItemType = builder.objectRef<ChecklistItem>('ChecklistItem').implement({
  fields: (t) => ({ step: t.expose('step', { type: StepType }), done: t.exposeBoolean('done') }),
});

export const queries: Queries = (t) => ({
  overview: editionField(t, {
    type: OverviewType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => overviewOf(hub, editionId),
  }),
  checklist: editionField(t, {
    type: [ItemType],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => checklistOf(hub, editionId),
  }),
});
