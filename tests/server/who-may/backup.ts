import type { WhoMay } from '#support/who-may.ts';

// For the hub's owner alone.
export default [
  ['{ backupState(editionId: 1) { isCurrent } }', ['admin']],
  ['{ restoreAwaitsCheck(editionId: 1) }', ['admin']],
  ['query { heldJobs }', []],
  ['query { lastRestore { carried } }', []],
  ['mutation { confirmAdmin(editionId: 1, accountId: 1, stays: true) }', []],
  ['mutation { closeRestore }', []],
  ['mutation { decideHeldJobs(run: true) }', []],
] satisfies WhoMay;
