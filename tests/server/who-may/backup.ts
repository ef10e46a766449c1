import type { WhoMay } from '#support/who-may.ts';

// For the hub's owner alone.
export default [
  ['query { heldJobs }', []],
  ['mutation { decideHeldJobs(run: true) }', []],
] satisfies WhoMay;
