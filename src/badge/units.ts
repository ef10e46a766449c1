import type { Box } from '#shared/badge/template.ts';

export const MM_PER_INCH = 25.4;
export const POINTS_PER_INCH = 72;

export const toDots = (mm: number, dpi: number): number => Math.round((mm * dpi) / MM_PER_INCH);

export const boxInDots = ({ x, y, width, height }: Box, dpi: number): Box => ({
  x: toDots(x, dpi),
  y: toDots(y, dpi),
  width: toDots(width, dpi),
  height: toDots(height, dpi),
});

/** The largest box of a picture's proportions that fits in `frame`, centred. */
export function contain(picture: { width: number; height: number }, frame: Box): Box {
  const scale = Math.min(frame.width / picture.width, frame.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  return {
    x: frame.x + (frame.width - width) / 2,
    y: frame.y + (frame.height - height) / 2,
    width,
    height,
  };
}
