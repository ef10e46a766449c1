import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import PdfDocument from 'pdfkit';
import type { BadgeContent } from '#shared/badge/content.ts';
import { inCuttingOrder, layOutSheet, type Paper, type SheetLayout } from '#shared/badge/sheets.ts';
import type { Size } from '#shared/badge/template.ts';
import { addPageInMm, placeBadge } from './pdf.ts';

const MARK_MM = { gap: 1, length: 5, line: 0.15 };
const NUMBER_MM = 2.5;

/** Each group holds badges of one size, in order, and starts on a sheet of its own. */
export async function sheetsToPdf(
  groups: BadgeContent[][],
  paper: Paper,
  onProgress: (done: number) => void,
): Promise<Buffer> {
  const document = new PdfDocument({ autoFirstPage: false });
  // Or a viewer's "fit to page" would make the badges too small for their holders.
  const { _root: catalog } = document as unknown as { _root: { data: object } };
  Object.assign(catalog.data, { ViewerPreferences: document.ref({ PrintScaling: 'None' }) });
  const file = buffer(document);
  let done = 0;
  const sheets = groups.flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const layout = layOutSheet(paper, first.template);
    const piles = inCuttingOrder(group, layout.columns * layout.rows);
    return piles.map((badges) => ({ badges, layout, size: first.template }));
  });
  for (const [at, { badges, layout, size }] of sheets.entries()) {
    addPageInMm(document, layout.page);
    drawCropMarks(document, layout, size);
    // In the margin, between the first two crop marks.
    document.fontSize(NUMBER_MM).fillColor('black');
    document.text(`${at + 1} / ${sheets.length}`, layout.left + 2, layout.top - NUMBER_MM - 0.5, {
      lineBreak: false,
    });
    for (const [place, badge] of badges.entries()) {
      const x = layout.left + (place % layout.columns) * size.width;
      const y = layout.top + Math.floor(place / layout.columns) * size.height;
      placeBadge(document, badge, x, y);
      done += 1;
      onProgress(done);
      // The canvas's pixels are freed only between turns.
      await letOthersRun();
    }
  }
  document.end();
  return file;
}

/** In the margins, at both ends of every cut. */
function drawCropMarks(document: PDFKit.PDFDocument, layout: SheetLayout, badge: Size): void {
  const { page, columns, rows, left, top } = layout;
  const { gap, length, line } = MARK_MM;
  for (let column = 0; column <= columns; column += 1) {
    const x = left + column * badge.width;
    for (const y of [top - gap - length, page.height - top + gap])
      document.moveTo(x, y).lineTo(x, y + length);
  }
  for (let row = 0; row <= rows; row += 1) {
    const y = top + row * badge.height;
    for (const x of [left - gap - length, page.width - left + gap])
      document.moveTo(x, y).lineTo(x + length, y);
  }
  document.lineWidth(line).stroke('black');
}
