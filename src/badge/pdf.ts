import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import type { Bitmap } from './bitmap.ts';
import { toPng } from './png.ts';

/** One page of exactly the badge's size. */
export function toPdf(bitmap: Bitmap): Promise<Buffer> {
  const width = (bitmap.width * 72) / bitmap.dpi;
  const height = (bitmap.height * 72) / bitmap.dpi;
  const document = new PdfDocument({ size: [width, height], margin: 0 });
  document.image(toPng(bitmap), 0, 0, { width, height });
  document.end();
  return buffer(document);
}
