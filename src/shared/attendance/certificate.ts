import type { TFunction } from 'i18next';
import type { BadgeElement, BadgeTemplate } from '#shared/badge/template.ts';

/** What a certificate can print besides a badge's fields, each with a sample for the designer. */
export const CERTIFICATE_FIELDS = {
  'certificate.course': 'ECM 2027',
  'certificate.hours': '11:30',
  'certificate.credits': '8.4',
  'certificate.dates': '18–19/3/2027',
  'certificate.issued': '19/3/2027',
  'certificate.site': 'Foyer',
  'certificate.code': 'XXXXX-XXXXX-XXXXX-XXXXX',
  'certificate.address': 'https://example.com/certificate',
};
export type CertificateField = keyof typeof CERTIFICATE_FIELDS;

export const isCertificateField = (name: string): name is CertificateField =>
  Object.hasOwn(CERTIFICATE_FIELDS, name);

export const VERIFY_PATH = '/certificate';

/** One PDF with a page for everyone who has earned it. Course 0 is the event itself. */
export const certificatesPath = (editionId: number | string, courseId: number | string): string =>
  `/v1/editions/${editionId}/courses/${courseId}/certificates`;

/** Both take `?course=ID`. The first is the holder's own, and the second is for staff. */
export const certificatePath = (editionId: number | string, ticketId: string): string =>
  `/v1/editions/${editionId}/certificates/${ticketId}`;
export const attendeeCertificatePath = (editionId: number | string, ticketId: string): string =>
  `/v1/editions/${editionId}/attendees/${ticketId}/certificate`;

/** A4 on its side, until the organiser designs their own. */
export function standardCertificate(t: TFunction, isOfCourse: boolean): BadgeTemplate {
  const line = (text: string, y: number, size: number, bold = false): BadgeElement => ({
    type: 'text',
    text,
    x: 32,
    y,
    width: 233,
    height: Math.ceil(size * 0.6),
    size,
    minSize: Math.ceil(size * 0.6),
    bold,
    align: 'center',
    inverted: false,
  });
  const ofCourse = [
    line('{certificate.course}', 108, 24, true),
    line('{eventName} · {certificate.dates}', 125, 14),
    line(t('attendance.certificate.earned'), 137, 14, true),
  ];
  const ofEvent = [line('{eventName}', 112, 26, true), line('{certificate.dates}', 131, 15)];
  return {
    format: 1,
    width: 297,
    height: 210,
    elements: [
      { type: 'box', x: 10, y: 10, width: 277, height: 190, ink: 'black', outline: 1.2 },
      line(t('attendance.certificate.title'), 28, 30, true),
      line(t('attendance.certificate.opening'), 58, 15),
      line('{fullName}', 69, 40, true),
      line(t('attendance.certificate.attended'), 97, 15),
      ...(isOfCourse ? ofCourse : ofEvent),
      { ...line(t('attendance.certificate.footer'), 176, 10), x: 52, width: 193 },
      { ...line(t('attendance.certificate.check'), 183, 9), x: 52, width: 193 },
      { type: 'qr', x: 250, y: 163, width: 32, height: 32 },
    ],
  };
}
