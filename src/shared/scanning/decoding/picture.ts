/** One byte a pixel, row by row. 0 is black. */
export interface Picture {
  width: number;
  height: number;
  grey: Uint8ClampedArray;
}

/** Four bytes a pixel, as a canvas gives them. */
export interface Pixels<Memory extends ArrayBufferLike = ArrayBufferLike> {
  width: number;
  height: number;
  data: Uint8ClampedArray<Memory>;
}

export function toPicture({ width, height, data }: Pixels): Picture {
  const grey = new Uint8ClampedArray(width * height);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel += 1, at += 4)
    grey[pixel] =
      (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;
  return { width, height, grey };
}

export function toPixels({ width, height, grey }: Picture): Pixels<ArrayBuffer> {
  const data = new Uint8ClampedArray(grey.length * 4);
  const words = new Uint32Array(data.buffer);
  for (let pixel = 0; pixel < grey.length; pixel += 1)
    words[pixel] = (grey[pixel] ?? 0) * 0x01010101;
  return { width, height, data };
}

/** Between pixels it interpolates; outside the picture it gives the nearest edge. */
export function greyAt({ width, height, grey }: Picture, x: number, y: number): number {
  const column = Math.min(width - 1, Math.max(0, x));
  const row = Math.min(height - 1, Math.max(0, y));
  const left = Math.floor(column);
  const right = Math.ceil(column);
  const upper = Math.floor(row) * width;
  const lower = Math.ceil(row) * width;
  const across = column - left;
  const top = (grey[upper + left] ?? 0) * (1 - across) + (grey[upper + right] ?? 0) * across;
  const bottom = (grey[lower + left] ?? 0) * (1 - across) + (grey[lower + right] ?? 0) * across;
  return top + (bottom - top) * (row - Math.floor(row));
}

/** Good for factors from a half upwards. */
export function scaled(picture: Picture, factor: number): Picture {
  const width = Math.max(1, Math.round(picture.width * factor));
  const height = Math.max(1, Math.round(picture.height * factor));
  const grey = new Uint8ClampedArray(width * height);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1)
      grey[y * width + x] = greyAt(picture, (x + 0.5) / factor - 0.5, (y + 0.5) / factor - 0.5);
  }
  return { width, height, grey };
}

/** Blurs each row with a running sum, and writes it as a column. */
function blurredAndTransposed({ width, height, grey: from }: Picture, radius: number): Picture {
  const grey = new Uint8ClampedArray(from.length);
  for (let y = 0; y < height; y += 1) {
    const at = (x: number): number => from[y * width + Math.min(width - 1, Math.max(0, x))] ?? 0;
    let sum = 0;
    for (let x = -radius; x <= radius; x += 1) sum += at(x);
    for (let x = 0; x < width; x += 1) {
      grey[x * height + y] = sum / (2 * radius + 1);
      sum += at(x + radius + 1) - at(x - radius);
    }
  }
  return { width: height, height: width, grey };
}

export const blurred = (picture: Picture, radius: number): Picture =>
  blurredAndTransposed(blurredAndTransposed(picture, radius), radius);

export const inverted = (picture: Picture): Picture => ({
  ...picture,
  grey: picture.grey.map((grey) => 255 - grey),
});

/** An unsharp mask. */
export function sharpened(picture: Picture, radius: number): Picture {
  const { grey } = blurred(picture, radius);
  for (let pixel = 0; pixel < grey.length; pixel += 1)
    grey[pixel] = 3 * (picture.grey[pixel] ?? 0) - 2 * (grey[pixel] ?? 0);
  return { ...picture, grey };
}
