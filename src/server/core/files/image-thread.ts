import { prepareImage, type ImageShape } from '#badge/prepare-image.ts';
import { inThread } from '#server/platform/pool.ts';

export const prepareImageInThread = inThread(
  import.meta.url,
  ({ file, shape }: { file: Uint8Array; shape: ImageShape }) =>
    prepareImage(Buffer.from(file), shape),
);
