import { ID, type WhoMay } from '#support/who-may.ts';

export default [
  [`mutation { importProgramme(editionId: 1, uploadId: ${ID}) { added } }`, ['admin']],
] satisfies WhoMay;
