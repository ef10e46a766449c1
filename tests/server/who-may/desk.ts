import { ID, STAFF, SUPERVISORS, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { deskReceipts(editionId: 1) { lost } }', STAFF],
  ['mutation { offerReceipts(editionId: 1, receipts: []) }', STAFF],
  ['query { deskSetup(editionId: 1) { rehearsing } }', STAFF],
  [`query { ticketFile(editionId: 1, ticketId: ${ID}) { role } }`, STAFF],
  [`query { colleagues(editionId: 1, ticketId: ${ID}) { id } }`, STAFF],
  ['mutation { registerWalkIn(editionId: 1, input: {}) { id } }', STAFF],
  ['mutation { setRehearsal(editionId: 1, running: false) }', ['admin']],
  [
    `mutation { editTicket(editionId: 1, input: { ticketId: ${ID}, ticketTypeId: 1 }) { id } }`,
    SUPERVISORS,
  ],
  ['query { searchTickets(editionId: 1, query: "maria") { total } }', STAFF],
  ['query { knowsCode(editionId: 1, readings: ["x"]) }', STAFF],
  [`query { badgePicture(editionId: 1, ticketId: ${ID}) }`, STAFF],
  ['query { attendance(editionId: 1) { expected } }', STAFF],
  ['query { recentScans(editionId: 1) { scanId } }', STAFF],
  [
    `mutation { deskScan(editionId: 1, input: { scanId: ${ID}, readings: ["x"] }) { verdict } }`,
    STAFF,
  ],
  [
    `mutation { deskScan(editionId: 1, input: { scanId: ${ID}, ticketId: ${ID}, overrideReason: "x" }) { verdict } }`,
    SUPERVISORS,
  ],
  [`mutation { issueBadge(editionId: 1, ticketId: ${ID}) }`, STAFF],
  [
    'mutation { handOverBadges(editionId: 1, ticketIds: [], collectedBy: "x", prints: true) { badge } }',
    STAFF,
  ],
  ['mutation { revokeBadge(editionId: 1, badgeCode: "x") }', STAFF],
  [`mutation { undoScan(editionId: 1, ticketId: ${ID}, scanId: ${ID}) }`, STAFF],
  [`mutation { editTicket(editionId: 1, input: { ticketId: ${ID} }) { id } }`, STAFF],
  [
    `mutation { editTicket(editionId: 1, input: { ticketId: ${ID}, status: "valid" }) { id } }`,
    SUPERVISORS,
  ],
] satisfies WhoMay;
