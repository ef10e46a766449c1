import { nameOf } from '#server/core/audit/subjects.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { isPlace } from '#shared/attendance/visits.ts';
import { awardsOf, confirmCertificate } from './awards.ts';
import { certificateTemplate, saveCertificateTemplate } from './certificates.ts';
import { correctAttendance, recordOf, removeCorrection } from './corrections.ts';
import { coursesOf, removeCourse, saveCourse, talksAtCheckpoints } from './courses.ts';
import { pageFrom, registerPage } from './register.ts';
import { emptyRoom, peopleIn } from './rooms.ts';
import { requireHolder } from './routes.ts';
import { AwardType, ConfirmedType, CorrectionInput, CourseInput, FilterType } from './types.ts';
import { PeopleInType, PlanType, RecordLineType, RegisterType } from './types.ts';

const optional = { required: false } as const;

export const queries: Queries = (t) => ({
  attendancePlan: editionField(t, {
    type: PlanType,
    role: 'supervise',
    resolve: async ({ editionId }, { hub: { db } }) => ({
      courses: await coursesOf(db, editionId),
      places: (await loadEditionRules(db, editionId)).checkpoints.filter(({ kind }) =>
        isPlace(kind),
      ),
      talks: await talksAtCheckpoints(db, editionId),
    }),
  }),

  courseRegister: editionField(t, {
    type: RegisterType,
    description: 'Everyone who came to a course, by surname, with their hours as of now.',
    role: 'supervise',
    args: {
      courseId: t.arg.int(),
      filter: t.arg({ type: FilterType }),
      search: t.arg.string(optional),
      after: t.arg.string(optional),
    },
    resolve: (request, { hub }) => registerPage(hub, request),
  }),

  peopleInRoom: editionField(t, {
    type: PeopleInType,
    description: 'Those who are inside now or, given a talk, were there during it.',
    role: 'supervise',
    args: { checkpointId: t.arg.int(), talkId: t.arg.int(optional), after: t.arg.string(optional) },
    resolve: async ({ after, ...where }, { hub }) => pageFrom(await peopleIn(hub, where), after),
  }),

  attendanceRecord: editionField(t, {
    type: [RecordLineType],
    role: 'supervise',
    args: { ticketId: t.arg.id() },
    resolve: ({ editionId, ticketId }, { hub }) => recordOf(hub, editionId, ticketId),
  }),

  awards: editionField(t, {
    type: [AwardType],
    role: 'supervise',
    args: { ticketId: t.arg.id() },
    resolve: async ({ editionId, ticketId }, { hub }) =>
      awardsOf(hub, await loadEditionRules(hub.db, editionId), ticketId),
  }),

  ownAwards: editionField(t, {
    type: [AwardType],
    role: 'member',
    args: { ticketId: t.arg.id() },
    async resolve({ editionId, ticketId }, { hub, viewer }) {
      await requireHolder(hub, viewer.accountId, ticketId);
      return awardsOf(hub, await loadEditionRules(hub.db, editionId), ticketId);
    },
  }),

  certificateTemplate: editionField(t, {
    type: 'BadgeTemplate',
    nullable: true,
    description: "A course's or, given none, the event's. Null while the standard one is used.",
    role: 'organise',
    args: { courseId: t.arg.int(optional) },
    resolve: (design, { hub }) => certificateTemplate(hub.db, design),
  }),

  confirmCertificate: t.field({
    type: ConfirmedType,
    nullable: true,
    description: 'What the certificate with this code says, if that is still true.',
    authScopes: { anyone: true },
    args: { code: t.arg.string() },
    resolve: (_root, { code }, { hub }) => confirmCertificate(hub, code),
  }),
});

export const mutations: Mutations = (t) => ({
  saveCourse: editionField(t, {
    type: 'Int',
    role: 'organise',
    audit: 'saveCourse',
    args: {
      id: t.arg.int(optional),
      input: t.arg({ type: CourseInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (request, { hub }) => saveCourse(hub, request),
  }),

  removeCourse: editionField(t, {
    description: 'Its certificates can no longer be confirmed.',
    role: 'organise',
    audit: 'removeCourse',
    subject: nameOf('courses', 'name'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => removeCourse(hub, editionId, id),
  }),

  correctAttendance: editionField(t, {
    role: 'supervise',
    audit: 'correctAttendance',
    subject: nameOf('tickets', 'lastName', 'ticketId'),
    args: { ticketId: t.arg.id(), input: t.arg({ type: CorrectionInput }) },
    resolve: (request, { hub, viewer }) => correctAttendance(hub, viewer, request),
  }),

  removeAttendanceCorrection: editionField(t, {
    role: 'supervise',
    audit: 'removeAttendanceCorrection',
    subject: nameOf('attendanceCorrections', 'reason'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => removeCorrection(hub, editionId, id),
  }),

  emptyRoom: editionField(t, {
    type: 'Int',
    description: 'Scans out everyone who is inside, and says how many that was.',
    role: 'supervise',
    audit: 'emptyRoom',
    subject: nameOf('checkpoints', 'name', 'checkpointId'),
    args: { checkpointId: t.arg.int() },
    resolve: (where, { hub, viewer }) => emptyRoom(hub, viewer, where),
  }),

  setCertificateTemplate: editionField(t, {
    role: 'organise',
    audit: 'setCertificateTemplate',
    args: {
      courseId: t.arg.int(optional),
      template: t.arg({ type: 'BadgeTemplate' }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (request, { hub }) => saveCertificateTemplate(hub, request),
  }),
});
