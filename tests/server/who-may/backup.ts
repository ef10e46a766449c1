import type { WhoMay } from '#support/who-may.ts';

// For the hub's owner alone.
export default [
  ['{ backupState(editionId: 1) { isCurrent } }', ['admin']],
  ['query { heldJobs }', []],
  ['mutation { decideHeldJobs(run: true) }', []],
] satisfies WhoMay;
