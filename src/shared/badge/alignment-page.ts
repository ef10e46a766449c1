import type { BadgeContent } from './content.ts';
import { badgeTemplateSchema } from './template.ts';

const LINE = 0.4;
const TICK_EVERY = 5;

/**
 * A frame on the very edge, ticks every five millimetres and a cross in the middle, so that an
 * offset can be read off the paper. The words tell which way is up.
 */
export function alignmentPage({ width, height }: { width: number; height: number }): BadgeContent {
  const box = (x: number, y: number, across: number, down: number): object => ({
    type: 'box',
    ink: 'black',
    x,
    y,
    width: across,
    height: down,
  });
  const ticks = (length: number): number[] =>
    Array.from(
      { length: Math.min(20, Math.ceil(length / TICK_EVERY) - 1) },
      (_, tick) => (tick + 1) * TICK_EVERY,
    );
  const tickLength = (at: number): number => (at % (2 * TICK_EVERY) === 0 ? 4 : 2);
  const label = {
    type: 'text',
    size: 14,
    minSize: 5,
    bold: true,
    align: 'center',
    inverted: false,
    x: width * 0.15,
    width: width * 0.7,
    height: height * 0.15,
  };
  const elements = [
    ...[0, height - LINE].map((y) => box(0, y, width, LINE)),
    ...[0, width - LINE].map((x) => box(x, 0, LINE, height)),
    ...ticks(width).map((x) => box(x - LINE / 2, 0, LINE, tickLength(x))),
    ...ticks(height).map((y) => box(0, y - LINE / 2, tickLength(y), LINE)),
    box(width * 0.4, (height - LINE) / 2, width * 0.2, LINE),
    box((width - LINE) / 2, height * 0.4, LINE, height * 0.2),
    { ...label, y: height * 0.2, text: 'Foyer' },
    { ...label, y: height * 0.65, text: `${width} × ${height} mm` },
  ];
  return {
    template: badgeTemplateSchema.parse({ format: 1, width, height, elements }),
    fields: {},
    code: 'FOYER ALIGNMENT',
  };
}
