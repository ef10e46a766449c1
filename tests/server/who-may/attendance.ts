import { EVERYONE, ID, MEMBERS, SUPERVISORS, type WhoMay } from '#support/who-may.ts';

const EDITION = '/v1/editions/1';
const COURSE =
  '{ name: "A", checkpointIds: [], periods: [], threshold: 90, graceMinutes: 0, credits: 1, creditsPer: "hour", missingExit: "nothing" }';

export default [
  ['query { attendancePlan(editionId: 1) { places { id } } }', SUPERVISORS],
  ['query { courseRegister(editionId: 1, courseId: 99, filter: "all") { total } }', SUPERVISORS],
  ['query { peopleInRoom(editionId: 1, checkpointId: 99) { total } }', SUPERVISORS],
  [`query { attendanceRecord(editionId: 1, ticketId: ${ID}) { at } }`, SUPERVISORS],
  [`query { awards(editionId: 1, ticketId: ${ID}) { isEarned } }`, SUPERVISORS],
  [`query { ownAwards(editionId: 1, ticketId: ${ID}) { isEarned } }`, MEMBERS],
  ['query { certificateTemplate(editionId: 1) }', ['admin']],
  ['query { confirmCertificate(code: "A") { name } }', EVERYONE],
  [`mutation { saveCourse(editionId: 1, input: ${COURSE}) }`, ['admin']],
  ['mutation { removeCourse(editionId: 1, id: 99) }', ['admin']],
  [
    `mutation { correctAttendance(editionId: 1, ticketId: ${ID}, input: { reason: "" }) }`,
    SUPERVISORS,
  ],
  ['mutation { removeAttendanceCorrection(editionId: 1, id: 99) }', SUPERVISORS],
  ['mutation { emptyRoom(editionId: 1, checkpointId: 99) }', SUPERVISORS],
  ['mutation { setCertificateTemplate(editionId: 1, template: {}) }', ['admin']],
  [`GET ${EDITION}/attendees/00000000/certificate`, SUPERVISORS],
  [`GET ${EDITION}/courses/99/certificates`, ['admin']],
  ...['attendance', 'register', 'room'].map((table): WhoMay[0] => [
    `GET ${EDITION}/exports/${table}?format=csv`,
    SUPERVISORS,
  ]),
] satisfies WhoMay;
