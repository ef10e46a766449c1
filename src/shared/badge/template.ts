// The badge template, a stored format. Positions are in millimetres from the top left corner.
import { z } from 'zod';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

export const STOCK_MM = { min: 10, max: 400 } as const;
export const TYPE_POINTS = { min: 4, max: 200 } as const;
export const MOST_OUTLINE_MM = 10;
export const SIDES = ['front', 'back'] as const;
export type Side = (typeof SIDES)[number];

const mm = z.number().min(0).max(STOCK_MM.max);
const points = z.number().min(TYPE_POINTS.min).max(TYPE_POINTS.max);
const placed = {
  x: mm,
  y: mm,
  width: mm.positive(),
  height: mm.positive(),
  /** On a fold-over badge, the only side that shows it. Without one, both do. */
  side: z.enum(SIDES).optional(),
  /** It prints only for those whose field has this value or, with none, has any but a no. */
  when: z
    .object({ field: z.string().max(2 * LIMITS.name), is: z.string().max(LIMITS.name).optional() })
    .optional(),
};
const ink = z.enum(['black', 'white']);
export type Ink = z.infer<typeof ink>;

const elementSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('text'),
    ...placed,
    /** Fields go in braces: `{firstName}`, or `{custom.T-shirt}` for an imported column. */
    text: z.string().max(LIMITS.templateText),
    /** Text that does not fit shrinks as far as `minSize`, then wraps. */
    size: points,
    minSize: points,
    bold: z.boolean(),
    align: z.enum(['left', 'center', 'right']),
    /** White on a black band, which is left out when there is no text. */
    inverted: z.boolean(),
    /** White is for text that lies on a black box. */
    ink: ink.optional(),
    capitals: z.boolean().optional(),
  }),
  /** The badge code. */
  z.object({ type: z.literal('qr'), ...placed }),
  /** The badge code, running along the box's longer side. */
  z.object({ type: z.literal('code128'), ...placed }),
  z.object({
    type: z.literal('box'),
    ...placed,
    ink,
    /** The thickness of its line. Without one, the box is filled. */
    outline: z.number().positive().max(MOST_OUTLINE_MM).optional(),
    radius: mm.optional(),
  }),
  z.object({
    type: z.literal('logo'),
    ...placed,
    image: z.string().regex(/^data:image\/(png|jpeg);base64,[\w+/]+=*$/, 'error.not_a_picture'),
    /** On a thermal printer its colours become plain black or white, where they would be dithered. */
    solid: z.boolean().optional(),
  }),
]);
export type BadgeElement = z.infer<typeof elementSchema>;
export type ElementOf<Type extends BadgeElement['type']> = Extract<BadgeElement, { type: Type }>;

export const badgeTemplateSchema = z.object({
  format: z.literal(1),
  /** Of the stock as it leaves the printer, before any folding. */
  width: mm.min(STOCK_MM.min),
  height: mm.min(STOCK_MM.min),
  /** Elements are placed on the top half, the front. The bottom half is the back, upside down. */
  foldOver: z.boolean().optional(),
  /** Otherwise a name typed all in capitals, or with none, is tidied. */
  namesAsTyped: z.boolean().optional(),
  elements: z.array(elementSchema).max(LIMITS.templateElements),
});
export type BadgeTemplate = z.infer<typeof badgeTemplateSchema>;

export type Box = Pick<BadgeElement, 'x' | 'y' | 'width' | 'height'>;
export type Size = Pick<Box, 'width' | 'height'>;

/** The part of the stock on which elements are placed. */
export const faceOf = ({ width, height, foldOver }: BadgeTemplate): Size => ({
  width,
  height: foldOver ? height / 2 : height,
});

export const sidesOf = (template: BadgeTemplate): readonly Side[] =>
  template.foldOver ? SIDES : ['front'];

export const showsOn = (element: BadgeElement, side: Side): boolean =>
  (element.side ?? side) === side;

/** Less than a dot, to forgive rounding. */
const SLACK_MM = 0.05;

export const overlap = (a: Box, b: Box): boolean =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK_MM &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK_MM;

/** A template from outside, held to the rules that span its parts as well as to its schema. */
export function parseTemplate(input: unknown): BadgeTemplate {
  const template = parseOrRefuse(badgeTemplateSchema, input);
  if (new TextEncoder().encode(JSON.stringify(template)).length > LIMITS.templateBytes) {
    throw new Refusal('error.template_too_large', { max: LIMITS.templateBytes / 1000 });
  }
  const face = faceOf(template);
  const sticksOut = ({ x, y, width, height }: Box): boolean =>
    x + width > face.width + SLACK_MM || y + height > face.height + SLACK_MM;
  if (template.elements.some(sticksOut)) throw new Refusal('error.element_outside');
  return template;
}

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
