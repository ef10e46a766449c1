import type { FileToRead } from '#server/formats/table/open-file.ts';
import { inThread } from '#server/platform/pool.ts';

export const readStandsInThread = inThread(import.meta.url, async (file: FileToRead) =>
  (await import('#server/formats/read-stands.ts')).readStands(file),
);
