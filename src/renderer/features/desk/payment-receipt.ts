import type { BadgeContent } from '#shared/badge/content.ts';

/** What an 80 mm roll can print. */
const WIDTH = 72;
const MARGIN = 3;
const MM_A_POINT = 0.62;

export interface ReceiptLine {
  text: string;
  size?: number;
  bold?: boolean;
}

/** A receipt is drawn as a badge is, so every printer takes it and no word of it becomes a command. */
export function layOutReceipt(number: string, lines: ReceiptLine[]): BadgeContent {
  const filled = lines.filter(({ text }) => text !== '');
  let y = MARGIN;
  const elements = filled.map(({ size = 10, bold = false }, at) => {
    const box = { x: MARGIN, y, width: WIDTH - 2 * MARGIN, height: size * MM_A_POINT };
    y += box.height;
    return {
      type: 'text',
      text: `{line${at}}`,
      ...box,
      size,
      minSize: 7,
      bold,
      align: 'center',
      inverted: false,
    } as const;
  });
  return {
    template: { format: 1, width: WIDTH, height: Math.ceil(y + MARGIN), elements },
    fields: Object.fromEntries(filled.map(({ text }, at) => [`line${at}`, text])),
    code: number,
  };
}
