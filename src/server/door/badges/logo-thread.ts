import { inThread } from '#server/platform/pool.ts';

export const prepareLogoInThread = inThread(import.meta.url, async (file: Uint8Array) =>
  (await import('#badge/prepare-logo.ts')).prepareLogo(Buffer.from(file)),
);
