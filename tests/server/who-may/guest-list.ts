import { ID, type WhoMay } from '#support/who-may.ts';

export default [
  [`mutation { importGuestList(editionId: 1, uploadId: ${ID}) { added } }`, ['admin']],
  ['{ lastImport(editionId: 1) { id } }', ['admin']],
  [`mutation { undoImport(editionId: 1, importId: ${ID}) { id } }`, ['admin']],
  [
    `subscription { importProgress(editionId: 1, uploadId: ${ID}) }`,
    ['admin'],
    'import:1:00000000',
  ],
] satisfies WhoMay;
