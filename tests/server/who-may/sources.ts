import { EVERYONE, STAFF, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { sources(editionId: 1) { url } }', ['admin']],
  ['query { sourceHealth(editionId: 1) { id } }', STAFF],
  ['query { sourceCheckInLists(editionId: 1, id: 99) { id } }', ['admin']],
  // The hub's owner, whom this table lacks.
  ['mutation { addSource(editionId: 1, kind: "pretix", url: "", token: "") }', []],
  ['mutation { previewSource(editionId: 1, id: 99) }', ['admin']],
  ['mutation { followSource(editionId: 1, id: 99) }', ['admin']],
  ['mutation { removeSource(editionId: 1, id: 99) }', ['admin']],
  ['mutation { setCheckInList(editionId: 1, id: 99, checkpointId: 1) }', ['admin']],
  ['mutation { askSources(editionId: 1, readings: []) { isSure } }', STAFF],
  ['query { mailState(editionId: 1) { waiting } }', ['admin']],
  ['query { apiKeys(editionId: 1) { id } }', ['admin']],
  ['mutation { createApiKey(editionId: 1, name: "", staffRole: "admin", days: 1) }', ['admin']],
  ['mutation { revokeApiKey(editionId: 1, id: 999) }', ['admin']],
  ['mutation { renewPushDevice(before: "", after: "") }', EVERYONE],
] satisfies WhoMay;
