import { ID, STAFF, STATIONS, type WhoMay } from '#support/who-may.ts';

const ADMIN = ['admin'];
const REPORT = 'unsent: 0, rejected: 0, printer: ready, version: "1", clockOffsetMs: 0';

export default [
  ['query { dashboard(editionId: 1) { day } }', ADMIN],
  ['query { noShows(editionId: 1) { next } }', ADMIN],
  ['query { testBadge(editionId: 1) }', STAFF],
  ['query { checkpointPlan(editionId: 1) { checkpoints { id } } }', ADMIN],
  [
    'mutation { saveCheckpoint(editionId: 1, input: { name: "", kind: door, policy: once }) }',
    ADMIN,
  ],
  ['mutation { removeCheckpoint(editionId: 1, id: 999) }', ADMIN],
  ['query { stationWatch(editionId: 1) { stations { id } } }', ADMIN],
  [`mutation { editStation(editionId: 1, id: ${ID}, name: "x", checkpointId: 1) }`, ADMIN],
  [`mutation { revokeStation(editionId: 1, id: ${ID}) }`, ADMIN],
  [`mutation { reportStation(report: { ${REPORT} }) }`, STATIONS],
] satisfies WhoMay;
