import { PDFDocument } from '@napi-rs/canvas';
import { fitText, LINE_HEIGHT } from './fit-text.ts';
import { badgeFont } from './fonts.ts';

/** A4 on its side, in points. */
const PAGE = { width: 842, height: 595 };
const TEXT_WIDTH = 660;
const INK = '#1a1b1e';
const MUTED = '#565e69';

export interface Certificate {
  title: string;
  opening: string;
  name: string;
  attended: string;
  event: string;
  dates: string;
  footer: string;
  colour: string;
}

interface Line {
  middle: number;
  size: number;
  colour: string;
  bold?: boolean;
}

/** In the badges' fonts, so that a name is right in every script that a badge can print. */
export function certificateToPdf(certificate: Certificate): Uint8Array {
  const document = new PDFDocument({ title: certificate.title, creator: 'Foyer' });
  const context = document.beginPage(PAGE.width, PAGE.height);

  function write(text: string, { middle, size, colour, bold = false }: Line): void {
    const plain = text.toWellFormed().replace(/[\p{Cc}\s]+/gu, ' ');
    if (plain === '') return;
    const room = { width: TEXT_WIDTH, height: size * 1.7, size, minSize: size * 0.6 };
    const fit = fitText(plain, room, (line, pixels) => {
      context.font = badgeFont(pixels, bold);
      return context.measureText(line).width;
    });
    context.font = badgeFont(fit.size, bold);
    context.fillStyle = colour;
    const step = fit.size * LINE_HEIGHT;
    const first = middle - ((fit.lines.length - 1) * step) / 2;
    for (const [index, line] of fit.lines.entries()) {
      context.direction = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(line) ? 'rtl' : 'ltr';
      context.fillText(line, PAGE.width / 2, first + index * step);
    }
  }

  context.strokeStyle = certificate.colour;
  context.lineWidth = 6;
  context.strokeRect(28, 28, PAGE.width - 56, PAGE.height - 56);
  context.lineWidth = 0.75;
  context.strokeRect(38, 38, PAGE.width - 76, PAGE.height - 76);
  context.fillStyle = certificate.colour;
  context.fillRect(PAGE.width / 2 - 36, 160, 72, 3);

  context.textAlign = 'center';
  context.textBaseline = 'middle';
  write(certificate.title, { middle: 122, size: 30, colour: INK, bold: true });
  write(certificate.opening, { middle: 212, size: 15, colour: MUTED });
  write(certificate.name, { middle: 268, size: 42, colour: INK, bold: true });
  write(certificate.attended, { middle: 326, size: 15, colour: MUTED });
  write(certificate.event, { middle: 368, size: 26, colour: INK, bold: true });
  write(certificate.dates, { middle: 410, size: 15, colour: INK });
  write(certificate.footer, { middle: 520, size: 10, colour: MUTED });
  document.endPage();
  return document.close();
}
