/** A black and white picture as thermal printers take it: 1 is black, the top bit is leftmost. */
export interface Bitmap {
  width: number;
  height: number;
  dpi: number;
  bytesPerRow: number;
  bits: Uint8Array;
}

/** Packs grey RGBA pixels, of which those darker than mid-grey are black. */
export function packBitmap(
  rgba: Uint8Array | Uint8ClampedArray,
  size: Pick<Bitmap, 'width' | 'height' | 'dpi'>,
): Bitmap {
  const { width, height } = size;
  const bytesPerRow = Math.ceil(width / 8);
  const bits = new Uint8Array(bytesPerRow * height);
  for (let y = 0; y < height; y += 1) {
    const row = rgba.subarray(y * width * 4, (y + 1) * width * 4);
    packRow(row, bits.subarray(y * bytesPerRow, (y + 1) * bytesPerRow));
  }
  return { ...size, bytesPerRow, bits };
}

function packRow(rgba: ArrayLike<number>, bits: Uint8Array): void {
  const { length } = rgba;
  for (let green = 1, dot = 0; green < length; green += 4, dot += 1) {
    if ((rgba[green] ?? 255) < 128) bits[dot >> 3] = (bits[dot >> 3] ?? 0) | (0x80 >> (dot & 7));
  }
}

/** Cuts a picture into strips of at most `rows` rows, for printers that limit an image's size. */
export function bandsOf(bitmap: Bitmap, rows: number): { top: number; bits: Uint8Array }[] {
  return Array.from({ length: Math.ceil(bitmap.height / rows) }, (_, band) => ({
    top: band * rows,
    bits: bitmap.bits.subarray(
      band * rows * bitmap.bytesPerRow,
      (band + 1) * rows * bitmap.bytesPerRow,
    ),
  }));
}
