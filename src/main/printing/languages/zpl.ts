import { deflateSync } from 'node:zlib';
import { bandsOf, type Bitmap } from '#badge/bitmap.ts';
import type { PrinterLanguage } from './language.ts';
import { askZplStatus } from './zpl-status.ts';

/** The most that one ^GF field may hold. A 4 × 3 inch badge at 300 dpi needs two. */
const LARGEST_GRAPHIC = 99_999;

function encode(bitmap: Bitmap): Buffer {
  const { width, height, bytesPerRow } = bitmap;
  const graphics = bandsOf(bitmap, Math.floor(LARGEST_GRAPHIC / bytesPerRow)).map(
    ({ top, bits }) =>
      `^FO0,${top}^GFA,${bits.length},${bits.length},${bytesPerRow},${toZ64(bits)}^FS`,
  );
  // Width, length, origin and orientation outlive a job, so each job sets them again.
  return Buffer.from(
    ['^XA', `^PW${width}`, `^LL${height}`, '^LH0,0', '^PON', ...graphics, '^PQ1', '^XZ', ''].join(
      '\n',
    ),
  );
}

function toZ64(bits: Uint8Array): string {
  const base64 = deflateSync(bits).toString('base64');
  return `:Z64:${base64}:${crc16(base64).toString(16).padStart(4, '0')}`;
}

/** CRC-16/XMODEM. A printer drops a graphic whose check is wrong. */
export function crc16(text: string): number {
  let crc = 0;
  for (const byte of Buffer.from(text, 'latin1')) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit += 1)
      crc = ((crc << 1) ^ (crc & 0x80_00 ? 0x10_21 : 0)) & 0xff_ff;
  }
  return crc;
}

export const zpl: PrinterLanguage = { encode, askStatus: askZplStatus };
