import type { ReadOptions } from '#server/formats/programme/reading.ts';
import type { FileToRead } from '#server/formats/table/open-file.ts';
import { inThread } from '#server/platform/pool.ts';

export const readProgrammeInThread = inThread(
  import.meta.url,
  async ({ file, ...options }: ReadOptions & { file: FileToRead }) =>
    (await import('#server/formats/programme/read-programme.ts')).readProgramme(file, options),
);
