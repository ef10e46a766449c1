import { certificateToPdf } from '#badge/certificate.ts';
import { threaded } from '#server/platform/threaded.ts';

export const drawCertificateInThread = threaded(import.meta.url, certificateToPdf);
