// Templates to start from, one for each common stock.
import { DEFAULT_TEMPLATE, type BadgeTemplate, type Box, type ElementOf } from './template.ts';

type Text = ElementOf<'text'>;

const at = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

const text = (
  content: string,
  box: Box,
  [size, minSize]: [number, number],
  look: Partial<Text> = {},
): Text => ({
  type: 'text',
  text: content,
  ...box,
  size,
  minSize,
  bold: false,
  align: 'center',
  inverted: false,
  ...look,
});

const bold = { bold: true };
const left = { align: 'left' } as const;
const heading = { bold: true, capitals: true };

export const STARTER_NAMES = ['classic', 'foldOver', 'brother', 'card'] as const;

export const STARTERS: Record<(typeof STARTER_NAMES)[number], BadgeTemplate> = {
  classic: DEFAULT_TEMPLATE,
  foldOver: {
    format: 1,
    width: 101.6,
    height: 152.4,
    foldOver: true,
    elements: [
      text('{eventName}', at(6, 9, 89.6, 6), [11, 7], heading),
      text('{firstName}', at(6, 16, 89.6, 17), [40, 18], bold),
      text('{lastName}', at(6, 32.5, 89.6, 11), [22, 13]),
      { type: 'box', ...at(6, 45, 89.6, 0.4), ink: 'black' },
      text('{company}', at(6, 47, 62, 8.5), [14, 10], { ...left, ...bold }),
      text('{role}', at(6, 55, 62, 6.5), [11, 8], left),
      text('{ticketType}', at(6, 63, 62, 8.5), [14, 9], { ...heading, inverted: true }),
      { type: 'qr', ...at(71, 46.5, 27, 27) },
    ],
  },
  brother: {
    format: 1,
    width: 62,
    height: 100,
    elements: [
      { type: 'box', ...at(4, 5, 54, 10), ink: 'black', radius: 2 },
      text('{eventName}', at(6, 6, 50, 8), [11, 8], { ...heading, ink: 'white' }),
      text('{firstName}', at(4, 18, 54, 14), [30, 15], bold),
      text('{lastName}', at(4, 31.5, 54, 10), [18, 11]),
      text('{company}', at(4, 43, 54, 8), [12, 9], bold),
      text('{role}', at(4, 50.5, 54, 6), [10, 7]),
      { type: 'qr', ...at(17.5, 57.5, 27, 27) },
      { type: 'box', ...at(4, 85.5, 54, 9.5), ink: 'black', outline: 0.5, radius: 2 },
      text('{ticketType}', at(6, 86.5, 50, 7.5), [12, 8], heading),
    ],
  },
  card: {
    format: 1,
    width: 86,
    height: 54,
    elements: [
      { type: 'box', ...at(4, 5, 1.2, 21), ink: 'black' },
      text('{firstName}', at(8, 4, 74, 13), [28, 14], { ...left, ...bold }),
      text('{lastName}', at(8, 17, 74, 9.5), [18, 11], left),
      text('{company}', at(4, 29, 53, 7.5), [12, 8], { ...left, ...bold }),
      text('{eventName}', at(4, 36, 53, 5.5), [9, 6], left),
      text('{ticketType}', at(4, 43, 53, 7), [11, 8], { ...heading, inverted: true }),
      { type: 'qr', ...at(59, 27.5, 25, 25) },
    ],
  },
};
