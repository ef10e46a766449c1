import { inThread } from '#server/platform/in-thread.ts';

export const readStandsInThread = inThread(import.meta.url, async (bytes: Uint8Array) =>
  (await import('#server/formats/read-stands.ts')).readStands(Buffer.from(bytes)),
);
