import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';

export function inventCv(name: string, role: string): Promise<Buffer> {
  const page = new PdfDocument({ size: 'A4', margin: 64 });
  page.fontSize(26).text(name).fontSize(14).text(role).moveDown(2);
  page.fontSize(16).text('Experience').fontSize(11);
  page.list(['Three years at Esempio Labs', 'Two years at Placeholder Cloud']).moveDown(2);
  page.text("This CV is invented, as is everyone in Foyer's demo.").end();
  return buffer(page);
}
