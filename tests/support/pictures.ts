// Our output, read back by other people's code.
import { execFileSync } from 'node:child_process';
import { createCanvas, loadImage } from '@napi-rs/canvas';

export interface Dots {
  width: number;
  height: number;
  /** One character a dot, row by row: # is black. */
  rows: string[];
}

/** Takes PNG bytes or a data URL. With a size, only that much of its top left corner. */
export async function dotsOf(
  png: Buffer | string,
  size?: { width: number; height: number },
): Promise<Dots> {
  const image = await loadImage(png);
  const { width, height } = size ?? image;
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const rows = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_dot, x) =>
      (data[(y * width + x) * 4] ?? 0) < 128 ? '#' : ' ',
    ).join(''),
  );
  return { width, height, rows };
}

export const blackDots = ({ rows }: Dots) => rows.join('').replaceAll(' ', '').length;

export function differingDots(a: Dots, b: Dots): number {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  const [left, right] = [a.rows.join(''), b.rows.join('')];
  return left.split('').filter((dot, index) => dot !== right[index]).length;
}

/** Draws a ZPL job on a label a little larger than 4 × 3 inches. */
export async function renderZpl(zpl: string, dpi = 203): Promise<Buffer> {
  const { api } = await (await import('zpl-renderer-js')).ready;
  const dotsPerMm = dpi === 300 ? 12 : 8;
  // The renderer centres a job on a label wider than ^PW, so the label is given that very width.
  const width = Number(/\^PW(\d+)/.exec(zpl)?.[1]) / dotsPerMm;
  return Buffer.from(await api.zplToBase64Async(zpl, width, 80, dotsPerMm), 'base64');
}

export const readBarcode = (png: Buffer) =>
  execFileSync('zbarimg', ['-q', '--raw', '--nodbus', 'png:-'], {
    input: png,
    encoding: 'utf8',
  }).trim();
