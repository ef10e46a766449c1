import { join } from 'node:path';
import { Readable } from 'node:stream';
import { uploadImport } from '#server/core/imports/frame.ts';
import { importProgramme } from '#server/app/programme/import.ts';
import type { TestHub } from './hub.ts';

/** Other people's programmes, which are kept outside the project. */
export const CORPUS_PROGRAMMES =
  process.env.FOYER_CORPUS && join(process.env.FOYER_CORPUS, 'programmes');

export const TALKS = `Date,Start,End,Room,Title,Speakers,Track,Language,Type
2027-03-18,09:00,09:45,Main hall,Opening,Ada Example,Keynotes,en,
2027-03-18,09:45,10:00,,Coffee,,,,Break
2027-03-18,10:00,10:45,Main hall,Queues without tears,Bo Sample; Ada Example,Systems,en,
2027-03-18,10:15,11:00,Sala Verde,Città intelligenti,Nicolò Fittizio,Systems,it,
2027-03-19,09:00,10:00,Main hall,Closing,,Keynotes,en,`;

export async function importTalks(event: TestHub, file: string | Buffer = TALKS, options = {}) {
  const uploadId = await uploadImport(
    event.hub,
    1,
    'programme',
    Readable.from([Buffer.from(file)]),
  );
  return importProgramme(event.hub, 1, { uploadId, dryRun: false, ...options });
}
