import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { decodeFrame, FRAMES_A_ROUND } from '#shared/scanning/decoding/passes.ts';
import { toPicture, type Picture } from '#shared/scanning/decoding/picture.ts';
import { loadReaders } from '#shared/scanning/decoding/readers.ts';

/** Other people's photos, which are kept outside the project. */
export const CORPUS_PHOTOS = process.env.FOYER_CORPUS
  ? join(process.env.FOYER_CORPUS, 'photos')
  : undefined;

export async function loadReadersFromDisk() {
  const file = new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm'));
  await loadReaders(new Uint8Array(await readFile(file)).buffer);
}

/** What the camera makes of a picture held still for one round of frames. */
export async function heldToCamera(picture: Picture) {
  for (let frame = 0; frame < FRAMES_A_ROUND; frame += 1) {
    const text = await decodeFrame(picture, frame);
    if (text !== null) return text;
  }
  return null;
}

async function pictureIn(file: string): Promise<Picture> {
  const image = await loadImage(file);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, image.width, image.height);
  context.drawImage(image, 0, 0);
  return toPicture(context.getImageData(0, 0, image.width, image.height));
}

export interface Photo {
  name: string;
  /** Its folder's name without a number: `qrcode` for `qrcode-3/1.png`. */
  kind: string;
  text: string;
  picture: Picture;
}

/** Every picture under a folder that has its text beside it, as `1.png` and `1.txt`. */
export function photosIn(folder: string): Promise<Photo[]> {
  const textFile = (name: string) => join(folder, name.replace(/\.\w+$/, '.txt'));
  return Promise.all(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(png|jpe?g|webp)$/i.test(name) && existsSync(textFile(name)))
      .toSorted()
      .map(async (name) => ({
        name,
        kind: /^(.+?)(?:-\d+)?[/\\]/.exec(name)?.[1] ?? 'mixed',
        text: readFileSync(textFile(name), 'utf8'),
        picture: await pictureIn(join(folder, name)),
      })),
  );
}
