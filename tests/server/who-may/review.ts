import { ID, SUPERVISORS, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { conflicts(editionId: 1) { total } }', SUPERVISORS],
  ['query { duplicateWalkIns(editionId: 1) { total } }', SUPERVISORS],
  ['query { heldRecords(editionId: 1) { total } }', SUPERVISORS],
  [`mutation { decideConflict(editionId: 1, scanId: ${ID}, undo: true) }`, SUPERVISORS],
  [`mutation { mergeTickets(editionId: 1, keep: ${ID}, drop: ${ID}) }`, SUPERVISORS],
  [`mutation { keepBothTickets(editionId: 1, first: ${ID}, second: ${ID}) }`, SUPERVISORS],
  [`mutation { decideHeldRecords(editionId: 1, ids: [${ID}], apply: true) }`, ['admin']],
] satisfies WhoMay;
