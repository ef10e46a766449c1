import { builder } from '#server/platform/graphql/builder.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import {
  ATTENDANCE_FILTERS,
  CREDIT_BASES,
  MISSING_EXIT_RULES,
  type Period,
} from '#shared/attendance/course.ts';
import { STANDINGS, type Hours } from '#shared/attendance/hours.ts';
import type { Checkpoint } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import type { Award, Confirmed } from './awards.ts';
import type { RecordLine } from './corrections.ts';
import type { Course, RoomTalk } from './courses.ts';
import type { RegisterLine, RegisterTotals } from './register.ts';
import type { Present } from './rooms.ts';

const optional = { nullable: true } as const;
const SINCE_1970 = 'In milliseconds since 1970.';

export const FilterType = wordsType('AttendanceFilter', ATTENDANCE_FILTERS);
const BasisType = wordsType('CreditBasis', CREDIT_BASES);
const MissingExitType = wordsType('MissingExitRule', MISSING_EXIT_RULES);
const StandingType = wordsType('CourseStanding', STANDINGS);

const PeriodType = builder.objectRef<Period>('CoursePeriod').implement({
  description: SINCE_1970,
  fields: (t) => ({ from: t.exposeFloat('from'), until: t.exposeFloat('until') }),
});

const CourseType = builder.objectRef<Course>('Course').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    checkpointIds: t.exposeIntList('checkpointIds'),
    periods: t.expose('periods', { type: [PeriodType] }),
    threshold: t.exposeFloat('threshold'),
    graceMinutes: t.exposeInt('graceMinutes'),
    credits: t.exposeFloat('credits'),
    creditsPer: t.expose('creditsPer', { type: BasisType }),
    missingExit: t.expose('missingExit', { type: MissingExitType }),
  }),
});

const PeriodInput = builder.inputType('CoursePeriodInput', {
  description: SINCE_1970,
  fields: (t) => ({ from: t.float(), until: t.float() }),
});

export const CourseInput = builder.inputType('CourseInput', {
  fields: (t) => ({
    name: t.string(),
    checkpointIds: t.intList(),
    periods: t.field({ type: [PeriodInput] }),
    threshold: t.float(),
    graceMinutes: t.int(),
    credits: t.float(),
    creditsPer: t.field({ type: BasisType }),
    missingExit: t.field({ type: MissingExitType }),
  }),
});

export const CorrectionInput = builder.inputType('AttendanceCorrectionInput', {
  description: 'A scan to set aside, or else an entry or an exit to add.',
  fields: (t) => ({
    reason: t.string(),
    scanId: t.id({ required: false }),
    checkpointId: t.int({ required: false }),
    direction: t.string({ required: false, description: '`entry` or `exit`.' }),
    at: t.float({ required: false, description: SINCE_1970 }),
  }),
});

const PlaceType = builder.objectRef<Checkpoint>('AttendancePlace').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    isRoom: t.boolean({ resolve: ({ kind }) => kind === 'room' }),
  }),
});

const TalkType = builder.objectRef<RoomTalk>('RoomTalk').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    checkpointId: t.exposeInt('checkpointId'),
    from: t.exposeFloat('from', { description: SINCE_1970 }),
    until: t.exposeFloat('until'),
  }),
});

export const PlanType = builder
  .objectRef<{ courses: Course[]; places: Checkpoint[]; talks: RoomTalk[] }>('AttendancePlan')
  .implement({
    fields: (t) => ({
      courses: t.expose('courses', { type: [CourseType] }),
      places: t.expose('places', { type: [PlaceType] }),
      talks: t.expose('talks', { type: [TalkType] }),
    }),
  });

const HoursType = builder.objectRef<Hours>('CourseHours').implement({
  fields: (t) => ({
    minutes: t.exposeInt('minutes', { description: 'What counts towards a certificate.' }),
    minutesSoFar: t.exposeInt('minutesSoFar', {
      description: 'With a visit that is still going on.',
    }),
    needed: t.exposeInt('needed'),
    total: t.exposeInt('total'),
    standing: t.expose('standing', { type: StandingType }),
    missingExit: t.exposeBoolean('missingExit'),
    credits: t.exposeFloat('credits'),
  }),
});

const RegisterLineType = builder.objectRef<RegisterLine>('RegisterLine').implement({
  fields: (t) => ({
    ticketId: t.exposeID('id'),
    name: t.exposeString('name'),
    company: t.exposeString('company', optional),
    hours: t.expose('hours', { type: HoursType }),
    whereNow: t.exposeString('whereNow', optional),
  }),
});

export const RegisterType = pageType<RegisterLine, RegisterTotals>(RegisterLineType, (t) => ({
  total: t.exposeInt('total'),
  came: t.int({ resolve: ({ counts }) => counts.all }),
  short: t.int({ resolve: ({ counts }) => counts.short }),
  missingExit: t.int({ resolve: ({ counts }) => counts['missing-exit'] }),
  qualified: t.int({ resolve: ({ counts }) => counts.qualified }),
}));

const PresentType = builder.objectRef<Present>('PersonInRoom').implement({
  fields: (t) => ({
    ticketId: t.exposeID('id'),
    name: t.exposeString('name'),
    company: t.exposeString('company', optional),
    since: t.field({ type: 'Instant', resolve: ({ since }) => toIso(since) }),
    minutes: t.exposeInt('minutes'),
    noExit: t.exposeBoolean('noExit'),
  }),
});

export const PeopleInType = pageType<Present, { total: number }>(PresentType, (t) => ({
  total: t.exposeInt('total'),
}));

export const RecordLineType = builder.objectRef<RecordLine>('AttendanceRecordLine').implement({
  fields: (t) => ({
    scanId: t.exposeID('scanId', optional),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
    checkpoint: t.exposeString('checkpoint'),
    isExit: t.boolean({ resolve: ({ direction }) => direction === 'exit' }),
    correctionId: t.int({ ...optional, resolve: ({ correction }) => correction?.id }),
    reason: t.string({ ...optional, resolve: ({ correction }) => correction?.reason }),
    correctedBy: t.string({ ...optional, resolve: ({ correction }) => correction?.by }),
  }),
});

export const AwardType = builder.objectRef<Award>('Award').implement({
  description: 'With no course, it is that for coming to the event.',
  fields: (t) => ({
    courseId: t.int({ ...optional, resolve: ({ course }) => course?.id }),
    course: t.string({ ...optional, resolve: ({ course }) => course?.name }),
    hours: t.expose('hours', { type: HoursType, nullable: true }),
    isEarned: t.exposeBoolean('isEarned'),
  }),
});

export const ConfirmedType = builder.objectRef<Confirmed>('ConfirmedCertificate').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    event: t.exposeString('event'),
    course: t.exposeString('course', optional),
    minutes: t.exposeInt('minutes', optional),
    credits: t.float({
      ...optional,
      resolve: ({ creditCents }) => creditCents && creditCents / 100,
    }),
  }),
});
