// The two decoding libraries, behind one signature.
import * as zxing from '@zxing/library';
import { prepareZXingModule, readBarcodes, type Binarizer } from 'zxing-wasm/reader';
import type { Outline } from './creases.ts';
import { toPixels, type Picture } from './picture.ts';

/** The text of a code in the picture, or null. */
export type Reader = (picture: Picture) => Promise<string | null>;

/** Must come before any reading: left to itself, zxing-wasm fetches its binary from a CDN. */
export async function loadReaders(wasmBinary: ArrayBuffer): Promise<void> {
  await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
}

const asImage = (picture: Picture): ImageData => ({ ...toPixels(picture), colorSpace: 'srgb' });

// Not the families: their runes and micro codes check so little that noise can pass for one, and
// extended Code 39 would turn `+E` into `e`.
const CHECKED = ['QRCodeModel2', 'Code128', 'DataMatrix', 'AztecCode', 'PDF417'] as const;
const BARELY_CHECKED = ['EAN13', 'EAN8', 'Code39Std'] as const;

/** zxing-wasm, which also tries each picture on its side and at smaller sizes. */
export const wasmReader =
  (binarizer: Binarizer): Reader =>
  async (picture) => {
    const found = await readBarcodes(asImage(picture), {
      formats: [...CHECKED, ...BARELY_CHECKED],
      binarizer,
      maxNumberOfSymbols: 3,
      textMode: 'Plain',
    });
    // Beside a ticket's own code, plain bars are an order's or a product's number.
    const best = found.find(({ symbology }) => !/^(EAN|Code39)/.test(symbology)) ?? found[0];
    return best?.text || null;
  };

/**
 * A part of an ITF is a valid, shorter one. So it is read only in a picture that was turned level,
 * where no line leaves the bars half way, and only clear of the picture's edges.
 */
export const itfReader: Reader = async (picture) => {
  const [found] = await readBarcodes(asImage(picture), { formats: ['ITF'], minLineCount: 6 });
  if (!found) return null;
  const { topLeft, topRight } = found.position;
  const [along, side] =
    found.orientation % 180 === 0 ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const [from, to] = [
    Math.min(topLeft[along], topRight[along]),
    Math.max(topLeft[along], topRight[along]),
  ];
  const margin = (to - from) / found.text.length;
  return from > margin && to < picture[side] - margin ? found.text : null;
};

/** Where zxing-wasm sees a QR code, whether or not it can read it. */
export async function outlineOfQr(picture: Picture): Promise<Outline | null> {
  const [found] = await readBarcodes(asImage(picture), {
    formats: ['QRCodeModel2'],
    returnErrors: true,
    tryInvert: false,
    maxNumberOfSymbols: 1,
  });
  if (!found?.symbol.width) return null;
  const { topLeft, topRight, bottomRight, bottomLeft } = found.position;
  return { corners: [topLeft, topRight, bottomRight, bottomLeft], size: found.symbol.width };
}

const HINTS = new Map([[zxing.DecodeHintType.TRY_HARDER, true]]);

const SCRIPT_READERS = {
  qr: zxing.QRCodeReader,
  code128: zxing.Code128Reader,
};

/** @zxing/library, which finds and samples a code in another way, and so misses other ones. */
export const scriptReader =
  (symbology: keyof typeof SCRIPT_READERS): Reader =>
  ({ grey, width, height }) => {
    const source = new zxing.RGBLuminanceSource(grey, width, height);
    const bitmap = new zxing.BinaryBitmap(new zxing.HybridBinarizer(source));
    try {
      return Promise.resolve(
        new SCRIPT_READERS[symbology]().decode(bitmap, HINTS).getText() || null,
      );
    } catch {
      // It throws to say that it found nothing.
      return Promise.resolve(null);
    }
  };
