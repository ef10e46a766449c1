// QR and Code 128. Every module is a whole number of dots, or the printer would blur its edges.
import bwip from 'bwip-js/node';
import type { Box, ElementOf } from '#shared/badge/template.ts';

export type CodeElement = ElementOf<'qr' | 'code128'>;

/** The white border, in modules, that a reader needs on each side. */
const QUIET_ZONE = { qr: 4, code128: 10 };

export interface PlacedSymbol {
  /** The dots in one module; 0 when the box cannot hold the symbol at all. */
  module: number;
  /** Its length in modules, with the quiet zones. */
  span: number;
  /** What is black, in dots. */
  marks: Box[];
}

export const placeSymbol = (type: CodeElement['type'], box: Box, code: string): PlacedSymbol =>
  type === 'qr' ? placeQr(box, code) : placeCode128(box, code);

/** Encoding takes longer than drawing, and a fold-over badge or a preview repeats its code. */
let lastQr: { code: string; side: number; modules: number[] } | undefined;

function encodeQr(code: string): NonNullable<typeof lastQr> {
  const [symbol] = bwip.raw('qrcode', code, 'eclevel=Q');
  if (!symbol || !('pixs' in symbol)) throw new Error('bwip-js returned no QR matrix');
  return { code, side: symbol.pixx, modules: [...symbol.pixs] };
}

function placeQr(box: Box, code: string): PlacedSymbol {
  if (lastQr?.code !== code) lastQr = encodeQr(code);
  const { side, modules } = lastQr;
  const span = side + 2 * QUIET_ZONE.qr;
  const module = Math.floor(Math.min(box.width, box.height) / span);
  const left = box.x + Math.floor((box.width - side * module) / 2);
  const top = box.y + Math.floor((box.height - side * module) / 2);
  const marks = modules.flatMap((dark, index) => {
    const [x, y] = [left + (index % side) * module, top + Math.floor(index / side) * module];
    return dark ? [{ x, y, width: module, height: module }] : [];
  });
  return { module, span, marks };
}

function placeCode128(box: Box, code: string): PlacedSymbol {
  const [symbol] = bwip.raw('code128', code, '');
  if (!symbol || !('sbs' in symbol)) throw new Error('bwip-js returned no bars');
  const length = symbol.sbs.reduce((sum, modules) => sum + modules, 0);
  const span = length + 2 * QUIET_ZONE.code128;
  const room = Math.max(box.width, box.height);
  const module = Math.floor(room / span);
  const marks: Box[] = [];
  let offset = Math.floor((room - length * module) / 2);
  for (const [index, modules] of symbol.sbs.entries()) {
    const thickness = modules * module;
    if (index % 2 === 0) {
      marks.push(
        box.height > box.width
          ? { ...box, y: box.y + offset, height: thickness }
          : { ...box, x: box.x + offset, width: thickness },
      );
    }
    offset += thickness;
  }
  return { module, span, marks };
}
