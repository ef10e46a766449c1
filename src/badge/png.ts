import { crc32, deflateSync } from 'node:zlib';
import type { Bitmap } from './bitmap.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const INCHES_PER_METRE = 39.3701;

const uint32 = (value: number): Buffer => {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
};

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** A one-bit PNG. The canvas only writes full colour, which takes longer than the drawing. */
export function toPng({ width, height, dpi, bytesPerRow, bits }: Bitmap): Buffer {
  // Each row starts with its filter type, 0 for none. In a PNG, 0 is black.
  const rows = Buffer.alloc((bytesPerRow + 1) * height);
  for (let y = 0; y < height; y += 1) {
    const row = bits.subarray(y * bytesPerRow, (y + 1) * bytesPerRow).map((byte) => ~byte);
    rows.set(row, y * (bytesPerRow + 1) + 1);
  }
  const dotsPerMetre = uint32(Math.round(dpi * INCHES_PER_METRE));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), Uint8Array.of(1, 0, 0, 0, 0)),
    chunk('pHYs', dotsPerMetre, dotsPerMetre, Uint8Array.of(1)),
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND'),
  ]);
}

export const toDataUrl = (bitmap: Bitmap): string =>
  `data:image/png;base64,${toPng(bitmap).toString('base64')}`;
