import { Readable } from 'node:stream';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { deleteFile, storeImage, storePdf } from '#server/core/files/store.ts';
import { fileUrl } from '#server/core/files/urls.ts';
import { filePath } from '#shared/files.ts';
import { HOUR } from '#shared/time.ts';
import { colourPicture } from '#support/badges.ts';
import { startHub } from '#support/hub.ts';

const body = (bytes: Buffer | string) => Readable.from([Buffer.from(bytes)]);
const PDF = '%PDF-1.7\n1 0 obj <<>> endobj\n%%EOF\n';

/** As a phone held upright takes it: on its side, with a tag that says so, and where it was. */
function phonePhoto() {
  const jpeg = createCanvas(1200, 600).encodeSync('jpeg');
  const turned = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), turned, Buffer.from('Via Segreta 1')]);
  const marker = Buffer.of(0xff, 0xe1, 0, exif.length + 2);
  return Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
}

test('a photo is kept upright, small and bare, and opens only at its signed address, for a while', async () => {
  const event = await startHub();
  const get = (path: string) => fetch(event.origin + path);
  const id = await storeImage(event.hub, body(phonePhoto()), { side: 400 });
  const url = fileUrl(event.hub, id);
  const bytes = Buffer.from(await (await get(url)).arrayBuffer());
  const { width, height } = await loadImage(bytes);
  expect([width, height]).toEqual([200, 400]);
  expect(bytes.includes('Via Segreta')).toBe(false);

  const cv = await storePdf(event.hub, body(PDF), {});
  const download = await get(fileUrl(event.hub, cv));
  expect(download.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(await download.text()).toBe(PDF);

  for (const path of [filePath(id), url.replace(id, cv), url.replace('until=', 'until=9')]) {
    expect((await get(path)).status, `${path}`).toBe(404);
  }
  event.advanceClock(2 * HOUR);
  expect((await get(url)).status).toBe(404);

  const clear = createCanvas(30, 10).encodeSync('png');
  const logo = await storeImage(event.hub, body(clear), { side: 400, isPublic: true });
  expect((await get(filePath(logo))).headers.get('content-type')).toBe('image/png');
  await deleteFile(event.hub.db, logo);
  expect((await get(filePath(logo))).status).toBe(404);
});

test('files are judged by their content and size, and a refused one leaves nothing', async () => {
  const { hub } = await startHub();
  const vast = colourPicture();
  vast.writeUInt32BE(9000, 16);
  vast.writeUInt32BE(9000, 20);
  for (const [file, code] of [
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'error.not_a_picture'],
    [vast, 'error.too_many_pixels'],
    [Buffer.alloc(10 * 2 ** 20 + 1), 'error.file_too_large'],
  ] as const) {
    await expect(storeImage(hub, body(file), { side: 400 })).rejects.toThrow(code);
  }
  for (const [file, code] of [
    [`MZ${PDF}`, 'error.not_a_pdf'],
    [PDF.slice(0, 20), 'error.not_a_pdf'],
    [Buffer.alloc(25 * 2 ** 20 + 1), 'error.file_too_large'],
  ] as const) {
    await expect(storePdf(hub, body(file), {})).rejects.toThrow(code);
  }
  expect(await hub.db.selectFrom('files').select('id').execute()).toEqual([]);
});
