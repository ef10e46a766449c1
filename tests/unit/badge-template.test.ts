import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drag, magnetsOf, onStock, type Grip } from '#shared/badge/arrange.ts';
import { badgeContent, customFieldsOn, PREVIEW_CODE } from '#shared/badge/content.ts';
import { byKey, surnameKey } from '#shared/badge/order.ts';
import { layOutSheet } from '#shared/badge/sheets.ts';
import { inCuttingOrder } from '#shared/badge/sheets.ts';
import { STARTERS } from '#shared/badge/starters.ts';
import { DEFAULT_TEMPLATE, faceOf, parseTemplate } from '#shared/badge/template.ts';
import { mintBadgeCode, newTicketId, ticketIdOfBadge } from '#shared/codes.ts';
import { templates, textElement, withElements } from '#support/templates.ts';

const FACE = { width: 100, height: 60 };
const BOX = { x: 10, y: 10, width: 20, height: 10 };

test.each([
  ['error.element_outside', withElements({ type: 'qr', ...BOX, x: 90 })],
  ['error.element_outside', { ...withElements({ type: 'qr', ...BOX, y: 35 }), foldOver: true }],
  ['error.too_long', withElements(textElement('x'.repeat(501)))],
  ['error.too_long', withElements(...Array.from({ length: 101 }, () => textElement('x')))],
  ['error.not_a_picture', withElements({ type: 'logo', ...BOX, image: '/logo.png' })],
  [
    'error.template_too_large',
    withElements({ type: 'logo', ...BOX, image: `data:image/png;base64,${'A'.repeat(150_000)}` }),
  ],
  ['error.invalid_input', { ...DEFAULT_TEMPLATE, format: 2 }],
  ['error.invalid_input', null],
])('a bad template is refused with %s', (code, template) => {
  expect(() => parseTemplate(template)).toThrow(code);
});

test('a ticket gets the template of its type, or else the default', () => {
  const own = withElements(textElement('{custom.Table} {custom.Diet}'));
  const edition = {
    eventName: 'Conf',
    template: withElements(textElement('{custom.Table}')),
    typeTemplates: [{ ticketTypeId: 7, template: own }],
  };
  const person = {
    firstName: 'A',
    lastName: 'B',
    company: null,
    role: null,
    ticketType: null,
    custom: {},
  };
  const templateOf = (ticketTypeId: number | null) =>
    badgeContent(edition, { ...person, ticketTypeId }, 'x').template;
  expect([7, 8, null].map(templateOf)).toEqual([own, edition.template, edition.template]);
  expect(customFieldsOn(edition)).toEqual(['Diet', 'Table']);
});

test("the preview's code is as long as a badge's, and is nobody's", () => {
  expect(PREVIEW_CODE).toHaveLength(mintBadgeCode('key', newTicketId()).length);
  expect(ticketIdOfBadge('key', PREVIEW_CODE)).toBeNull();
});

test('a drag snaps to the nearest edge or middle, and otherwise to the grid', () => {
  const magnets = magnetsOf(FACE, [{ x: 70.3, y: 40, width: 10, height: 10 }], 1);
  expect(drag(BOX, 'move', { x: 29.4, y: 3.2 }, FACE, magnets)).toEqual({
    box: { ...BOX, x: 40, y: 13 },
    guides: { x: 50 },
  });
  expect(drag(BOX, { x: 1, y: 0 }, { x: 40, y: 9 }, FACE, magnets).box).toEqual({
    ...BOX,
    width: 60.3,
  });
  expect(drag(BOX, 'move', { x: 29.4, y: 3.2 }, FACE).box).toEqual({ ...BOX, x: 39.4, y: 13.2 });
});

test('an edge dragged past its opposite stops there', () => {
  expect(drag(BOX, { x: -1, y: -1 }, { x: 90, y: -90 }, FACE).box).toEqual({
    x: 29.8,
    y: 0,
    width: 0.2,
    height: 20,
  });
});

test('any template survives storing, dragging and a change of stock', async () => {
  const third = fc.constantFrom(-1, 0, 1);
  const grips = fc.oneof(
    fc.constant('move'),
    fc.record({ x: third, y: third }),
  ) as fc.Arbitrary<Grip>;
  const far = fc.double({ min: -500, max: 500, noNaN: true });
  const side = fc.integer({ min: 10, max: 400 });
  const stocks = fc.record({ width: side, height: side, foldOver: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(templates, grips, far, far, stocks, async (template, grip, x, y, stock) => {
      expect(parseTemplate(JSON.parse(JSON.stringify(template)))).toEqual(template);
      const face = faceOf(template);
      const elements = template.elements.map((element) => ({
        ...element,
        ...drag(element, grip, { x, y }, face, magnetsOf(face, template.elements, 1)).box,
      }));
      expect(() =>
        parseTemplate(onStock(parseTemplate({ ...template, elements }), stock)),
      ).not.toThrow();
    }),
    { seed: 2027, numRuns: 300 },
  );
});

test('badges are ordered by surname whatever the accents, with the nameless last', () => {
  const names = [
    [null, null],
    ['Zoe', 'Ángel'],
    ['Ada', 'de Luca'],
    ['Ada', 'Angel'],
    ['Cher', null],
    ['Bo', 'Angeli'],
  ] as const;
  const sorted = names
    .map(([firstName, lastName]) => ({ firstName, key: surnameKey({ firstName, lastName }) }))
    .toSorted(byKey);
  expect(sorted.map(({ firstName }) => firstName)).toEqual([
    'Ada',
    'Zoe',
    'Bo',
    'Cher',
    'Ada',
    null,
  ]);
});

test('a sheet is turned whichever way holds more, and too large a badge is refused', () => {
  expect(layOutSheet('a4', STARTERS.classic)).toMatchObject({
    columns: 2,
    rows: 2,
    page: { width: 297 },
  });
  expect(layOutSheet('letter', STARTERS.classic)).toMatchObject({ columns: 2, rows: 3 });
  expect(layOutSheet('a4', STARTERS.card)).toMatchObject({ columns: 2, rows: 5 });
  expect(() => layOutSheet('a4', { width: 250, height: 250 })).toThrow(
    'error.badge_larger_than_paper',
  );
});

test('a stack of sheets, cut and piled up, is in order', () => {
  expect(inCuttingOrder('ABCDEFGHIJ'.split(''), 4).map((sheet) => sheet.join(''))).toEqual([
    'ADGJ',
    'BEH',
    'CFI',
  ]);
});
