import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { scratchFolder } from './folders.ts';

/** A PNG, red on the left and mid-grey on the right. */
export function colourPicture(width = 200, height = 100) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = '#848484';
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#ff0000';
  context.fillRect(0, 0, width / 2, height);
  return canvas.encodeSync('png');
}

export const asDataUrl = (png: Buffer) => `data:image/png;base64,${png.toString('base64')}`;

/** Each page of a PDF as a PNG, drawn by Poppler. */
export function pagesOf(pdf: Uint8Array, dpi: number) {
  const folder = scratchFolder();
  execFileSync('pdftoppm', ['-r', String(dpi), '-png', '-', join(folder, 'page')], { input: pdf });
  return readdirSync(folder)
    .toSorted()
    .map((name) => readFileSync(join(folder, name)));
}

/** Every code that zbar finds, each as `TYPE:text`. */
export const codesIn = (png: Buffer) =>
  spawnSync('zbarimg', ['-q', '--nodbus', 'png:-'], { input: png, encoding: 'utf8' })
    .stdout.split('\n')
    .filter(Boolean);

export const textOf = (pdf: ArrayBuffer | Buffer) =>
  execFileSync('pdftotext', ['-', '-'], { input: new Uint8Array(pdf), encoding: 'utf8' }).normalize(
    'NFKC',
  );
