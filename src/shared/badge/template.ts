// The badge template, a stored format. Positions are in millimetres from the top left corner.
import { z } from 'zod';

const mm = z.number().min(0).max(400);
const box = { x: mm, y: mm, width: mm.positive(), height: mm.positive() };
const ink = z.enum(['black', 'white']);

const elementSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('text'),
    ...box,
    /** Fields go in braces: `{firstName}`, or `{custom.T-shirt}` for an imported column. */
    text: z.string().max(500),
    /** In points. Text that does not fit shrinks as far as `minSize`, then wraps. */
    size: z.number().min(4).max(200),
    minSize: z.number().min(4).max(200),
    bold: z.boolean(),
    align: z.enum(['left', 'center', 'right']),
    /** White on a black band, which is left out when there is no text. */
    inverted: z.boolean(),
  }),
  /** The badge code. */
  z.object({ type: z.literal('qr'), ...box }),
  z.object({ type: z.literal('box'), ...box, ink }),
]);
export type BadgeElement = z.infer<typeof elementSchema>;
export type ElementOf<Type extends BadgeElement['type']> = Extract<BadgeElement, { type: Type }>;

export const badgeTemplateSchema = z.object({
  format: z.literal(1),
  width: mm.min(10),
  height: mm.min(10),
  elements: z.array(elementSchema).max(100),
});
export type BadgeTemplate = z.infer<typeof badgeTemplateSchema>;

const line = { type: 'text', align: 'left', inverted: false, bold: false } as const;

/** 4 × 3 inches, the commonest badge stock. */
export const DEFAULT_TEMPLATE: BadgeTemplate = {
  format: 1,
  width: 101.6,
  height: 76.2,
  elements: [
    { ...line, text: '{eventName}', x: 6, y: 4, width: 89.6, height: 6, size: 11, minSize: 7 },
    { type: 'box', x: 6, y: 11, width: 89.6, height: 0.4, ink: 'black' },
    {
      ...line,
      text: '{firstName}',
      x: 6,
      y: 13,
      width: 89.6,
      height: 16,
      size: 36,
      minSize: 18,
      bold: true,
    },
    { ...line, text: '{lastName}', x: 6, y: 29, width: 89.6, height: 11, size: 24, minSize: 13 },
    {
      ...line,
      text: '{company}',
      x: 6,
      y: 42,
      width: 60,
      height: 11,
      size: 15,
      minSize: 12,
      bold: true,
    },
    { ...line, text: '{role}', x: 6, y: 52, width: 60, height: 7, size: 12, minSize: 8 },
    {
      ...line,
      text: '{ticketType}',
      x: 6,
      y: 62,
      width: 60,
      height: 9.5,
      size: 15,
      minSize: 9,
      bold: true,
      align: 'center',
      inverted: true,
    },
    { type: 'qr', x: 68, y: 44, width: 30, height: 30 },
  ],
};
