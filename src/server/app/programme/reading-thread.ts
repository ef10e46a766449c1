import type { ReadOptions } from '#server/formats/programme/reading.ts';
import { inThread } from '#server/platform/in-thread.ts';

export const readProgrammeInThread = inThread(
  import.meta.url,
  async ({ bytes, ...options }: ReadOptions & { bytes: Uint8Array }) =>
    (await import('#server/formats/programme/read-programme.ts')).readProgramme(
      Buffer.from(bytes),
      options,
    ),
);
