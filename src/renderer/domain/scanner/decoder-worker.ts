// Answers each frame that it is sent with a `DecoderAnswer`.
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { decodeFrame } from '#shared/scanning/decoding/passes.ts';
import { toPicture, type Picture } from '#shared/scanning/decoding/picture.ts';
import { loadReaders } from '#shared/scanning/decoding/readers.ts';
import type { DecoderAnswer } from './decoder.ts';

/** A larger frame is shrunk: it would take longer and read no better. */
const LONGEST_SIDE = 1280;

const loading = fetch(wasmUrl).then(async (reply) => loadReaders(await reply.arrayBuffer()));
const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
let frames = 0;

function pictureOf(frame: ImageBitmap): Picture {
  if (!context) throw new Error('No canvas to read frames from');
  const scale = Math.min(1, LONGEST_SIDE / Math.max(frame.width, frame.height));
  const [width, height] = [Math.round(frame.width * scale), Math.round(frame.height * scale)];
  Object.assign(context.canvas, { width, height });
  context.drawImage(frame, 0, 0, width, height);
  frame.close();
  return toPicture(context.getImageData(0, 0, width, height));
}

addEventListener('message', ({ data: frame }: MessageEvent<ImageBitmap>) => {
  void loading
    .then(() => decodeFrame(pictureOf(frame), frames++))
    .then(
      (text): DecoderAnswer => ({ text }),
      (error: unknown): DecoderAnswer => ({ failure: String(error) }),
    )
    .then((answer) => postMessage(answer));
});
