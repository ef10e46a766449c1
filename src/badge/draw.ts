import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import bwip from 'bwip-js/node';
import { fillIn, type BadgeContent } from '#shared/badge/content.ts';
import type { BadgeElement, ElementOf } from '#shared/badge/template.ts';
import { packBitmap, type Bitmap } from './bitmap.ts';
import { fitText, LINE_HEIGHT } from './fit-text.ts';
import { badgeFont } from './fonts.ts';

const MM_PER_INCH = 25.4;
const POINTS_PER_INCH = 72;
/** The white border, in modules, that a reader needs around a QR code. */
const QUIET_ZONE = 4;
/** Where the baseline sits below the middle of a line, as a share of the type size. */
const BASELINE = 0.36;
/** Text whose first letter belongs to a right-to-left script. */
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

type Box = Pick<BadgeElement, 'x' | 'y' | 'width' | 'height'>;

/** Kept between badges: fresh megabytes cost more than the drawing does. */
let canvas: Canvas | undefined;

/**
 * Draws a badge, dot for dot as it will print. Previews, files and printer jobs are all made from
 * this picture, so no text of a user's ever reaches a printer as a command.
 */
export function drawBadge({ template, fields, code }: BadgeContent, dpi: number): Bitmap {
  const dots = (mm: number): number => Math.round((mm * dpi) / MM_PER_INCH);
  const width = dots(template.width);
  const height = dots(template.height);
  if (canvas?.width !== width || canvas.height !== height) canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  fill(context, { x: 0, y: 0, width, height }, 'white');

  for (const element of template.elements) {
    const box = {
      x: dots(element.x),
      y: dots(element.y),
      width: dots(element.width),
      height: dots(element.height),
    };
    switch (element.type) {
      case 'box':
        fill(context, box, element.ink);
        break;
      case 'qr':
        drawQr(context, box, code);
        break;
      case 'text':
        drawText(context, box, { ...element, text: fillIn(element.text, fields) }, dpi);
        break;
    }
  }
  return packBitmap(canvas.data(), { width, height, dpi });
}

function fill(context: SKRSContext2D, box: Box, ink: 'black' | 'white'): void {
  context.fillStyle = ink;
  context.fillRect(box.x, box.y, box.width, box.height);
}

function drawText(
  context: SKRSContext2D,
  frame: Box,
  element: ElementOf<'text'>,
  dpi: number,
): void {
  const text = element.text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (text === '') return;
  if (element.inverted) fill(context, frame, 'black');
  const margin = element.inverted ? Math.min(frame.height, frame.width) / 6 : 0;
  const box = { ...frame, x: frame.x + margin, width: frame.width - 2 * margin };
  const dotsPerPoint = dpi / POINTS_PER_INCH;
  const { lines, size } = fitText(
    text,
    { ...box, size: element.size * dotsPerPoint, minSize: element.minSize * dotsPerPoint },
    (line, pixels) => {
      context.font = badgeFont(pixels, element.bold);
      return context.measureText(line).width;
    },
  );
  context.font = badgeFont(size, element.bold);
  context.fillStyle = element.inverted ? 'white' : 'black';
  context.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
  context.textAlign = element.align;
  const x = box.x + { left: 0, center: box.width / 2, right: box.width }[element.align];
  const firstMiddle = box.y + (box.height - (lines.length - 1) * size * LINE_HEIGHT) / 2;
  for (const [index, line] of lines.entries()) {
    context.fillText(line, x, firstMiddle + (index * LINE_HEIGHT + BASELINE) * size);
  }
}

/** Every module is a whole number of dots, or the printer would blur its edges. */
function drawQr(context: SKRSContext2D, box: Box, code: string): void {
  const [symbol] = bwip.raw('qrcode', code, 'eclevel=Q');
  if (!symbol || !('pixs' in symbol)) throw new Error('bwip-js returned no QR matrix');
  const side = symbol.pixx;
  const module = Math.max(1, Math.floor(Math.min(box.width, box.height) / (side + 2 * QUIET_ZONE)));
  const left = box.x + Math.floor((box.width - side * module) / 2);
  const top = box.y + Math.floor((box.height - side * module) / 2);
  fill(context, box, 'white');
  context.fillStyle = 'black';
  for (const [index, dark] of symbol.pixs.entries()) {
    if (!dark) continue;
    context.fillRect(
      left + (index % side) * module,
      top + Math.floor(index / side) * module,
      module,
      module,
    );
  }
}
