import { vcardPath } from '#shared/contacts.ts';
import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const PERSON = 'editionId: 1, accountId: 999';
const SCAN =
  '{ scanId: "00000000", readings: ["x"], scannedAt: "2026-01-01T00:00:00Z", givesCard: true }';

export default [
  ['query { peopleDirectory(editionId: 1) { next } }', MEMBERS],
  ['query { peopleFilterChoices(editionId: 1) { countries } }', MEMBERS],
  ['query { peopleMatches(editionId: 1) { city } }', MEMBERS],
  [`query { personProfile(${PERSON}) { city } }`, MEMBERS],
  ['query { blockedPeople(editionId: 1) { at } }', MEMBERS],
  [`mutation { setBlocked(${PERSON}, blocked: true) }`, MEMBERS],
  [`mutation { reportPerson(${PERSON}, reason: spam) }`, MEMBERS],
  ['query { personReports(editionId: 1, settled: false) { next } }', ['admin']],
  ['query { networkingBars(editionId: 1) { next } }', ['admin']],
  ['mutation { dismissReport(editionId: 1, id: 1) }', ['admin']],
  [`mutation { barPerson(${PERSON}) }`, ['admin']],
  [`mutation { liftBar(${PERSON}) }`, ['admin']],
  ['query { contacts(editionId: 1) { next } }', MEMBERS],
  ['query { myContactCode(editionId: 1) }', MEMBERS],
  ['mutation { renewContactCode(editionId: 1) }', MEMBERS],
  [`mutation { swapContact(editionId: 1, input: ${SCAN}) { id } }`, MEMBERS],
  ['mutation { saveContactNote(editionId: 1, id: 1, note: "") }', MEMBERS],
  ['mutation { deleteContact(editionId: 1, id: 1) }', MEMBERS],
  ['GET /v1/editions/1/exports/contacts?format=csv', MEMBERS],
  [`GET ${vcardPath(1, 1)}`, MEMBERS],
] satisfies WhoMay;
