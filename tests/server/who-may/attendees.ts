import { ID, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { attendeeIds(editionId: 1, filter: {}) }', ['admin']],
  ['query { attendees(editionId: 1) { all } }', ['admin']],
  ['mutation { addAttendee(editionId: 1, input: {}) }', ['admin']],
  [`mutation { editAttendee(editionId: 1, ticketId: ${ID}, input: {}) }`, ['admin']],
  ['query { bulkOverview(editionId: 1) { linksAreLocal } }', ['admin']],
  ['mutation { startBulkTask(editionId: 1, action: cancel, ticketIds: []) }', ['admin']],
  ['mutation { stopBulkTask(editionId: 1, taskId: 1) }', ['admin']],
  ['mutation { retryBulkTask(editionId: 1, taskId: 1) }', ['admin']],
  ['query { retention(editionId: 1) { days } }', ['admin']],
  ['mutation { setRetention(editionId: 1) }', ['admin']],
  ['mutation { anonymiseEdition(editionId: 1, name: "", password: "") }', ['admin']],
] satisfies WhoMay;
