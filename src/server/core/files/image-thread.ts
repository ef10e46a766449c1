import { prepareImage, type ImageShape } from '#badge/prepare-image.ts';
import { threaded } from '#server/platform/threaded.ts';

export const prepareImageInThread = threaded(
  import.meta.url,
  ({ file, shape }: { file: Uint8Array; shape: ImageShape }) =>
    prepareImage(Buffer.from(file), shape),
);
