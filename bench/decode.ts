import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CORPUS_PHOTOS, heldToCamera, loadReadersFromDisk, photosIn } from '#support/photos.ts';
import type { Photo } from '#support/photos.ts';
import { decodeFrame, FRAMES_A_ROUND } from '#shared/scanning/decoding/passes.ts';
import { scriptReader, wasmReader, type Reader } from '#shared/scanning/decoding/readers.ts';
import { spread, timed, type Figure } from './figures.ts';

const wasmAlone = wasmReader('LocalAverage');
const scriptAlone: Reader = async (picture) =>
  (await scriptReader('qr')(picture)) ?? scriptReader('code128')(picture);

async function score(read: Reader, photos: Photo[]): Promise<string> {
  const times: number[] = [];
  let [right, wrong] = [0, 0];
  for (const { picture, text } of photos) {
    times.push(
      await timed(async () => {
        const found = await read(picture);
        if (found === text) right += 1;
        else if (found !== null) wrong += 1;
      }),
    );
  }
  return `${right} read, ${wrong} wrong, ${spread(times)}`;
}

/** What a camera spends most of its day on. */
async function emptyFrame(): Promise<Figure> {
  const [width, height] = [1280, 720];
  const grey = new Uint8ClampedArray(width * height).map(
    (_grey, pixel) => 60 + (pixel % width) / 10 + Math.random() * 12,
  );
  const [ours, alone]: [number[], number[]] = [[], []];
  for (let frame = 0; frame < 6 * FRAMES_A_ROUND; frame += 1) {
    ours.push(await timed(() => decodeFrame({ width, height, grey }, frame)));
    alone.push(await timed(() => wasmAlone({ width, height, grey })));
  }
  return {
    work: `Search a ${width} × ${height} frame with no code`,
    measured: spread(ours),
    baseline: `zxing-wasm alone: ${spread(alone)}`,
  };
}

export async function decodeBenchmark(args: string[]): Promise<Figure[]> {
  const { photos: given } = parseArgs({ args, options: { photos: { type: 'string' } } }).values;
  // npm runs scripts in the project's folder, wherever it was called.
  const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : CORPUS_PHOTOS;
  const photos = folder && existsSync(folder) ? await photosIn(folder) : [];
  if (photos.length === 0) {
    if (given) throw new Error(`No pictures with a .txt beside them in ${folder}`);
    const measured = 'skipped: give --photos DIR or set FOYER_CORPUS';
    return [{ work: 'Decode photos', measured, baseline: '' }];
  }

  await loadReadersFromDisk();
  const figures: Figure[] = [];
  for (const [kind, group] of Map.groupBy(photos, (photo) => photo.kind)) {
    const [wasm, script] = [await score(wasmAlone, group), await score(scriptAlone, group)];
    figures.push({
      work: `Decode ${group.length} ${kind} photos`,
      measured: await score(heldToCamera, group),
      baseline: `zxing-wasm alone: ${wasm}; @zxing/library alone: ${script}`,
    });
  }
  return [...figures, await emptyFrame()];
}
