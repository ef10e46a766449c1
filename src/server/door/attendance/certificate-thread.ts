import type { Certificates } from '#badge/certificate.ts';
import { inThread } from '#server/platform/pool.ts';

export const drawCertificatesInThread = inThread(
  import.meta.url,
  async (certificates: Certificates) =>
    (await import('#badge/certificate.ts')).certificatesToPdf(certificates),
);
