import { builder } from '#server/platform/graphql/builder.ts';
import { REPORT_OUTCOMES, REPORT_REASONS } from '#shared/people.ts';
import { toIso } from '#shared/time.ts';
import { blockedPeople, setBlocked, type Blocked } from './blocks.ts';
import { PersonCardType } from './card-type.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { barPerson, dismissReport, liftBar, listBars, listReports } from './reports.ts';
import { reportPerson, type Bar, type Report } from './reports.ts';

const Reason = builder.enumType('ReportReason', { values: REPORT_REASONS });
const Outcome = builder.enumType('ReportOutcome', { values: REPORT_OUTCOMES });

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
const authScopes = { account: true };
const done = (): boolean => true;

builder.queryFields((t) => {
  const paged = { editionId: t.arg.int(), after: t.arg.string({ required: false }) };
  return {
    blockedPeople: t.field({
      type: [BlockedType],
      authScopes,
      args: { editionId: t.arg.int() },
      resolve: (_root, { editionId }, { hub, viewer }) => blockedPeople(hub, viewer, editionId),
    }),
    personReports: t.field({
      type: ReportList,
      authScopes,
      args: { ...paged, settled: t.arg.boolean() },
      resolve: (_root, input, { hub, viewer }) => listReports(hub, viewer, input),
    }),
    networkingBars: t.field({
      type: BarList,
      authScopes,
      args: paged,
      resolve: (_root, input, { hub, viewer }) => listBars(hub, viewer, input),
    }),
  };
});

builder.mutationFields((t) => {
  const person = { editionId: t.arg.int(), accountId: t.arg.int() };
  return {
    setBlocked: t.boolean({
      description: 'A block holds both ways, in every edition, and the other is not told.',
      authScopes,
      args: { ...person, blocked: t.arg.boolean() },
      resolve: (_root, input, { hub, viewer }) => setBlocked(hub, viewer, input).then(done),
    }),
    reportPerson: t.boolean({
      authScopes,
      args: {
        ...person,
        reason: t.arg({ type: Reason }),
        details: t.arg.string({ defaultValue: '' }),
        quote: t.arg.string({ defaultValue: '' }),
      },
      resolve: (_root, input, { hub, viewer }) => reportPerson(hub, viewer, input).then(done),
    }),
    dismissReport: t.boolean({
      authScopes,
      args: { editionId: t.arg.int(), id: t.arg.int() },
      resolve: (_root, input, { hub, viewer }) => dismissReport(hub, viewer, input).then(done),
    }),
    barPerson: t.boolean({
      description: 'Bars someone with an open report from networking, and settles their reports.',
      authScopes,
      args: person,
      resolve: (_root, member, { hub, viewer }) => barPerson(hub, viewer, member).then(done),
    }),
    liftBar: t.boolean({
      authScopes,
      args: person,
      resolve: (_root, member, { hub, viewer }) => liftBar(hub, viewer, member).then(done),
    }),
  };
});
