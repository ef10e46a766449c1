import { certificateToPdf } from '#badge/certificate.ts';
import { inThread } from '#server/platform/pool.ts';

export const drawCertificateInThread = inThread(import.meta.url, certificateToPdf);
