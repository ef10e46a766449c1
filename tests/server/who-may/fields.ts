import type { WhoMay } from '#support/who-may.ts';

export default [
  ['query { fieldUses(editionId: 1) { filled } }', ['admin']],
  ['mutation { saveField(editionId: 1, input: {}) }', ['admin']],
  ['mutation { removeField(editionId: 1, key: "x") }', ['admin']],
] satisfies WhoMay;
