import { EVERYONE, type WhoMay } from '#support/who-may.ts';

export default [
  ['mutation { pairStation(code: "") { token } }', EVERYONE],
  ['mutation { createPairingCode(editionId: 1, kind: "desk") }', ['admin']],
] satisfies WhoMay;
