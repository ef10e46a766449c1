import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ticketPicture } from '#support/camera.ts';
import { CORPUS_PHOTOS, heldToCamera, loadReadersFromDisk, photosIn } from '#support/photos.ts';
import { blurred, greyAt, scaled, type Picture } from '#shared/scanning/decoding/picture.ts';
import { wasmReader } from '#shared/scanning/decoding/readers.ts';

const CODE = 'TKT-9f3a_Zy/04:m=';
const SYMBOLOGIES = ['qrcode', 'code128', 'datamatrix', 'azteccode', 'pdf417'];

const redrawn = (picture: Picture, greyOf: (x: number, y: number) => number): Picture => ({
  ...picture,
  grey: picture.grey.map((_grey, at) => greyOf(at % picture.width, Math.floor(at / picture.width))),
});

/** How many codes a plain reading gets, and how many the camera does. None may be wrong. */
async function tally(pictures: Picture[], text: string) {
  const count = { plain: 0, camera: 0 };
  for (const picture of pictures) {
    const found = await heldToCamera(picture);
    expect([text, null]).toContain(found);
    count.camera += Number(found === text);
    count.plain += Number((await wasmReader('LocalAverage')(picture)) === text);
  }
  return count;
}

beforeAll(loadReadersFromDisk);

test.each(SYMBOLOGIES)(
  '%s is read askew, on its side, upside down and in dim light',
  async (bcid) => {
    for (const degrees of [2, 20, 45, 70, 90, 180])
      expect(await heldToCamera(await ticketPicture(bcid, CODE, degrees)), `${degrees}°`).toBe(
        CODE,
      );
    const picture = await ticketPicture(bcid, CODE, 2);
    expect(await heldToCamera(redrawn(picture, (x, y) => 20 + greyAt(picture, x, y) / 4))).toBe(
      CODE,
    );
  },
);

test.each(SYMBOLOGIES)(
  '%s is read white on black, as a phone in dark mode shows it',
  async (bcid) => {
    const picture = await ticketPicture(bcid, CODE, 2);
    expect(await heldToCamera(redrawn(picture, (x, y) => 255 - greyAt(picture, x, y)))).toBe(CODE);
  },
);

test.each(['000123', 'abc+-/==', 'https://example.com/t?pk=g-T+/=', 'Noè 李', 'A\x01B\x1dC'])(
  'the text %s comes out unchanged',
  async (text) => {
    expect(await heldToCamera(await ticketPicture('qrcode', text))).toBe(text);
  },
);

test.each([
  ['ean13', '5901234123457'],
  ['ean13', '0012345678905'],
  ['ean8', '96385074'],
  ['code39', 'TCK-0042'],
  ['code39', 'AB/CD+EF'],
  ['interleaved2of5', '0012345678'],
])('%s %s is read askew, on its side and upside down', async (bcid, text) => {
  for (const degrees of [2, 20, 90, 180])
    expect(await heldToCamera(await ticketPicture(bcid, text, degrees)), `${degrees}°`).toBe(text);
});

test('an ITF is never read in part, at any slant or half out of the picture', async () => {
  const text = '0012345678';
  const pictures = [];
  for (let degrees = 0; degrees < 180; degrees += 7)
    pictures.push(await ticketPicture('interleaved2of5', text, degrees));
  const level = pictures[0]!;
  for (let shift = 120; shift < 300; shift += 9)
    pictures.push(redrawn(level, (x, y) => greyAt(level, Math.max(0, x - shift), y)));
  expect((await tally(pictures, text)).camera).toBeGreaterThan(20);
});

test('a QR code is preferred to the bars beside it', async () => {
  const [bars, square] = [
    await ticketPicture('code39', '4711'),
    await ticketPicture('qrcode', CODE),
  ];
  const grey = Uint8ClampedArray.from([...bars.grey, ...square.grey]);
  expect(await heldToCamera({ ...bars, height: 2 * bars.height, grey })).toBe(CODE);
});

test('a crumpled QR code is read where a plain reading fails', async () => {
  const text = 'https://example.com/tickets/4F7KQ2M9XW3RT8HC6NPD5';
  const flat = await ticketPicture('qrcode', text);
  const crumpled = [0, 1, 2, 3, 4, 5, 6, 7].map((phase) =>
    redrawn(flat, (x, y) =>
      greyAt(flat, x + 4 * Math.sin(y / 35 + phase), y + 4 * Math.sin(x / 40 + 2 * phase)),
    ),
  );
  const { plain, camera } = await tally(crumpled, text);
  expect(camera).toBeGreaterThan(plain);
});

test('a small QR code out of focus is read where a plain reading fails', async () => {
  const sharp = await ticketPicture('qrcode', CODE);
  const soft = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85].map((factor) =>
    blurred(blurred(scaled(scaled(sharp, 0.5), factor), 1), 2),
  );
  const { plain, camera } = await tally(soft, CODE);
  expect(camera).toBeGreaterThan(plain);
});

test('noise, stripes and chequers are never read as a code', async () => {
  const side = 200;
  const blank = { width: side, height: side, grey: new Uint8ClampedArray(side * side) };
  const cell = fc.constantFrom(1, 3, 6, side);
  const greys = fc.uint8Array({ minLength: 4001, maxLength: 4001 });
  await fc.assert(
    fc.asyncProperty(cell, cell, greys, async (wide, tall, values) => {
      const at = (x: number, y: number) => Math.floor(y / tall) * side + Math.floor(x / wide);
      const picture = redrawn(blank, (x, y) => values[at(x, y) % values.length] ?? 0);
      expect(await heldToCamera(picture)).toBeNull();
    }),
    { seed: 128, numRuns: 40 },
  );
});

test.skipIf(!CORPUS_PHOTOS)(
  'of real photos, at least 104 of 110 QR codes and every Code 128 are read, and none wrongly',
  async () => {
    const results: { name: string; kind: string; right: boolean; wrong: boolean }[] = [];
    for (const { name, kind, text, picture } of await photosIn(CORPUS_PHOTOS!)) {
      const found = await heldToCamera(picture);
      results.push({ name, kind, right: found === text, wrong: found !== text && found !== null });
    }
    const { qrcode = [], code128 = [] } = Object.groupBy(results, ({ kind }) => kind);
    expect(results.filter(({ wrong }) => wrong)).toEqual([]);
    expect([qrcode.length, code128.length]).toEqual([110, 7]);
    expect(qrcode.filter(({ right }) => right).length).toBeGreaterThanOrEqual(104);
    expect(code128.filter(({ right }) => !right)).toEqual([]);
  },
);
