import * as fc from 'fast-check';
import { keepInside } from '#shared/badge/arrange.ts';
import { DEFAULT_TEMPLATE, faceOf } from '#shared/badge/template.ts';
import type { BadgeElement, BadgeTemplate, ElementOf } from '#shared/badge/template.ts';
import { asDataUrl, colourPicture } from './badges.ts';

export const textElement = (
  text: string,
  more: Partial<ElementOf<'text'>> = {},
): ElementOf<'text'> => ({
  type: 'text',
  text,
  x: 10,
  y: 10,
  width: 80,
  height: 14,
  size: 24,
  minSize: 12,
  bold: false,
  align: 'left',
  inverted: false,
  ...more,
});

/** On 4 × 3 inch stock. */
export const withElements = (...elements: BadgeElement[]): BadgeTemplate => ({
  ...DEFAULT_TEMPLATE,
  elements,
});

const mm = fc.integer({ min: 0, max: 900 }).map((tenths) => tenths / 10);
const points = fc.integer({ min: 4, max: 200 });
const box = { x: mm, y: mm, width: mm, height: mm };
const is = <const Type extends string>(type: Type) => ({ type: fc.constant(type), ...box });

const elements: fc.Arbitrary<BadgeElement> = fc.oneof(
  fc.record({
    ...is('text'),
    text: fc.oneof(fc.constantFrom('{fullName}', '{company} {x}'), fc.string({ unit: 'grapheme' })),
    size: points,
    minSize: points,
    bold: fc.boolean(),
    align: fc.constantFrom('left', 'center', 'right'),
    inverted: fc.boolean(),
  }),
  fc.record(is('qr')),
  fc.record(is('code128')),
  fc.record({
    ...is('box'),
    ink: fc.constantFrom('black', 'white'),
    radius: mm,
    outline: fc.constantFrom(undefined, 0.1, 10),
  }),
  fc.record({ ...is('logo'), image: fc.constant(asDataUrl(colourPicture())), solid: fc.boolean() }),
);

/** Valid, but seldom sensible. */
export const templates: fc.Arbitrary<BadgeTemplate> = fc
  .record({
    format: fc.constant(1),
    width: fc.integer({ min: 10, max: 110 }),
    height: fc.integer({ min: 10, max: 160 }),
    foldOver: fc.boolean(),
    elements: fc.array(elements, { maxLength: 8 }),
  })
  .map((template) => ({
    ...template,
    elements: template.elements.map((one) => ({ ...one, ...keepInside(one, faceOf(template)) })),
  }));
