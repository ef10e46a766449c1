import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const NOTHING = 'editionId: 1, id: 999';
const PROPOSAL = 'input: { kind: table, startsAt: "" }';
const SETUP =
  '{ periods: [], areas: [], slotMinutes: 0, mostOpen: 0, answerHours: 0, allowsFree: true }';

export default [
  ['query { myMeetings(editionId: 1) { id } }', MEMBERS],
  ['query { meetingsToAnswer(editionId: 1) }', MEMBERS],
  ['query { meetingDiary(editionId: 1) { slots { state } } }', MEMBERS],
  ['query { meetingOpenings(editionId: 1, withId: 999) { allowsFree } }', MEMBERS],
  ['query { meetingCandidates(editionId: 1, query: "ada") { id } }', MEMBERS],
  [`mutation { requestMeeting(editionId: 1, withId: 999, ${PROPOSAL}) }`, MEMBERS],
  [`mutation { proposeMeetingTime(${NOTHING}, ${PROPOSAL}) }`, MEMBERS],
  [`mutation { inviteToMeeting(${NOTHING}, accountId: 999) }`, MEMBERS],
  [`mutation { acceptMeeting(${NOTHING}, proposal: 1) }`, MEMBERS],
  [`mutation { declineMeeting(${NOTHING}) }`, MEMBERS],
  [`mutation { removeMeeting(${NOTHING}) }`, MEMBERS],
  ['mutation { setMeetingSlots(editionId: 1, slots: [], enabled: true) }', MEMBERS],
  ['subscription { myMeetingsChanged(editionId: 1) }', MEMBERS],
  ['subscription { meetingSetupChanged(editionId: 1) }', MEMBERS],
  ['query { meetingSetup(editionId: 1) { version } }', ['admin']],
  ['query { meetingLoad(editionId: 1) { tables } }', ['admin']],
  ['query { meetingBookings(editionId: 1) { next } }', ['admin']],
  [`mutation { saveMeetingSetup(editionId: 1, version: 0, input: ${SETUP}) }`, ['admin']],
  [`mutation { cancelMeetingBooking(${NOTHING}) }`, ['admin']],
  ['subscription { meetingBookingsChanged(editionId: 1) }', ['admin']],
  ['GET /v1/editions/1/exports/meetings?format=csv', ['admin']],
] satisfies WhoMay;
