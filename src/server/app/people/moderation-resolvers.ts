import { personOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { REPORT_OUTCOMES, REPORT_REASONS } from '#shared/people.ts';
import { toIso } from '#shared/time.ts';
import { blockedPeople, setBlocked, type Blocked } from './blocks.ts';
import { PersonCardType } from './card-type.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { barPerson, dismissReport, liftBar, listBars, listReports } from './reports.ts';
import { reportPerson, type Bar, type Report } from './reports.ts';

const Reason = wordsType('ReportReason', REPORT_REASONS);
const Outcome = wordsType('ReportOutcome', REPORT_OUTCOMES);

const BlockedType = builder.objectRef<Blocked>('BlockedPerson').implement({
  fields: (t) => ({
    accountId: t.exposeInt('accountId'),
    card: t.expose('card', {
      type: PersonCardType,
      nullable: true,
      description: 'Null for someone whom the viewer could not otherwise see.',
    }),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
  }),
});

const ReportType = builder.objectRef<Report>('PersonReport').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    person: t.expose('person', { type: PersonCardType }),
    reporter: t.expose('reporter', { type: PersonCardType, nullable: true }),
    reason: t.expose('reason', { type: Reason }),
    details: t.exposeString('details'),
    quote: t.exposeString('quote', { description: 'As the reporter sent it: it is not checked.' }),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
    outcome: t.expose('outcome', { type: Outcome, nullable: true }),
    timesReported: t.exposeInt('timesReported'),
  }),
});

const BarType = builder.objectRef<Bar>('NetworkingBar').implement({
  fields: (t) => ({
    person: t.expose('person', { type: PersonCardType }),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
  }),
});

const ReportList = pageType<Report>(ReportType);
const BarList = pageType<Bar>(BarType);

export const queries: Queries = (t) => {
  const paged = { after: t.arg.string({ required: false }) };
  return {
    blockedPeople: editionField(t, {
      type: [BlockedType],
      role: 'member',
      resolve: ({ editionId }, { hub, viewer }) => blockedPeople(hub, viewer, editionId),
    }),
    personReports: editionField(t, {
      type: ReportList,
      role: 'organise',
      args: { ...paged, settled: t.arg.boolean() },
      resolve: (input, { hub }) => listReports(hub, input),
    }),
    networkingBars: editionField(t, {
      type: BarList,
      role: 'organise',
      args: paged,
      resolve: (input, { hub }) => listBars(hub, input),
    }),
  };
};

export const mutations: Mutations = (t) => {
  const person = { accountId: t.arg.int() };
  return {
    setBlocked: editionField(t, {
      description: 'A block holds both ways, in every edition, and the other is not told.',
      role: 'member',
      args: { ...person, blocked: t.arg.boolean() },
      resolve: (input, { hub, viewer }) => setBlocked(hub, viewer, input),
    }),
    reportPerson: editionField(t, {
      role: 'member',
      args: {
        ...person,
        reason: t.arg({ type: Reason }),
        details: t.arg.string({ defaultValue: '' }),
        quote: t.arg.string({ defaultValue: '' }),
      },
      resolve: (input, { hub, viewer }) => reportPerson(hub, viewer, input),
    }),
    dismissReport: editionField(t, {
      role: 'organise',
      audit: 'dismissReport',
      args: { id: t.arg.int() },
      resolve: (input, { hub }) => dismissReport(hub, input),
    }),
    barPerson: editionField(t, {
      description: 'Bars someone with an open report from networking, and settles their reports.',
      role: 'organise',
      audit: 'barPerson',
      subject: personOf('accounts', 'accountId'),
      args: person,
      resolve: (member, { hub }) => barPerson(hub, member),
    }),
    liftBar: editionField(t, {
      role: 'organise',
      audit: 'liftBar',
      subject: personOf('accounts', 'accountId'),
      args: person,
      resolve: (member, { hub }) => liftBar(hub, member),
    }),
  };
};
