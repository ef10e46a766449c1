import { randomBytes } from 'node:crypto';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBadge } from '#badge/draw.ts';
import { missingGlyphs } from '#badge/glyphs.ts';
import { createTextCheck, templateProblems } from '#badge/inspect.ts';
import { toPng } from '#badge/png.ts';
import { prepareLogo } from '#badge/prepare-logo.ts';
import { sheetsToPdf } from '#badge/sheets.ts';
import { encodeBadge } from '#main/printing/encode-badge.ts';
import { printerSettingsSchema } from '#shared/printer-settings.ts';
import { badgeContent, type Wearer } from '#shared/badge/content.ts';
import { STARTERS } from '#shared/badge/starters.ts';
import { parseTemplate, type BadgeTemplate } from '#shared/badge/template.ts';
import { mintBadgeCode } from '#shared/codes.ts';
import { LIMITS } from '#shared/limits.ts';
import { asDataUrl, codesIn, colourPicture, pagesOf } from '#support/badges.ts';
import { blackDots, dotsOf, type Dots } from '#support/pictures.ts';
import { templates, textElement, withElements } from '#support/templates.ts';

const CODE = mintBadgeCode('key', 'CDEFHJKNPRTVX', '23456');
/** Ten dots a millimetre. */
const EVEN_DPI = 254;
const MARIA = {
  firstName: 'María de los Ángeles',
  lastName: 'Núñez',
  company: 'Esempio',
  role: 'CTO',
  ticketType: 'Full',
  custom: {},
};
const LOGO = {
  type: 'logo',
  image: asDataUrl(colourPicture()),
  x: 10,
  y: 10,
  width: 40,
  height: 20,
} as const;

const content = (template: BadgeTemplate, person: Partial<Wearer> = {}, code = CODE) =>
  badgeContent({ template, eventName: 'Test Conf' }, { ...MARIA, ...person }, code);
const png = (template: BadgeTemplate, dpi = EVEN_DPI) => toPng(drawBadge(content(template), dpi));
const dots = (template: BadgeTemplate) => dotsOf(png(template));
const part = ({ rows }: Dots, x: number, y: number, width: number, height: number): Dots => ({
  width,
  height,
  rows: rows.slice(y, y + height).map((row) => row.slice(x, x + width)),
});

async function colourAt(page: Buffer, x: number, y: number) {
  const context = createCanvas(1, 1).getContext('2d');
  context.drawImage(await loadImage(page), -x, -y);
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

test.each(Object.entries(STARTERS))('the %s starter is sound and scans', (_name, template) => {
  expect(parseTemplate(template)).toEqual(template);
  for (const dpi of [203, 300]) {
    expect([
      ...templateProblems(template, dpi),
      ...createTextCheck(dpi)(content(template)),
    ]).toEqual([]);
    expect(new Set(codesIn(png(template, dpi)))).toEqual(new Set([`QR-Code:${CODE}`]));
  }
});

test('Code 128 reads lying and standing', () => {
  const lying = withElements({ type: 'code128', x: 3, y: 10, width: 94, height: 10 });
  const standing = {
    ...withElements({ type: 'code128', x: 10, y: 3, width: 10, height: 94 }),
    height: 100,
  };
  for (const template of [lying, standing]) {
    expect(templateProblems(template, 203)).toEqual([]);
    expect(codesIn(png(template, 203))).toEqual([`CODE-128:${CODE}`]);
  }
});

test('the back of a fold-over badge is the front upside down, but for what one side alone has', async () => {
  const square = { type: 'box', ink: 'black', x: 0, y: 0, width: 5, height: 5 } as const;
  const folded = {
    ...withElements(LOGO, { type: 'qr', x: 60, y: 2, width: 30, height: 30 }),
    foldOver: true,
  };
  const { rows } = await dots(folded);
  expect(rows.map((row) => row.split('').toReversed().join('')).toReversed()).toEqual(rows);
  const oneSided = await dots({ ...folded, elements: [{ ...square, side: 'back' }] });
  expect([blackDots(oneSided), blackDots(part(oneSided, 966, 712, 50, 50))]).toEqual([2500, 2500]);
});

test('an outline is hollow, and as thick as it was asked to be', async () => {
  const frame = {
    type: 'box',
    ink: 'black',
    x: 1,
    y: 1,
    width: 20,
    height: 10,
    outline: 1,
  } as const;
  expect(blackDots(await dots(withElements(frame)))).toBe(200 * 100 - 180 * 80);
});

test('bold text has more ink than regular', async () => {
  const ink = async (bold: boolean) =>
    blackDots(await dots(withElements(textElement('Maria', { bold }))));
  expect((await ink(true)) / (await ink(false))).toBeGreaterThan(1.3);
});

test('a logo is dithered to its shades, unless it is solid', async () => {
  const share = (picture: Dots, x: number) => blackDots(part(picture, x, 110, 180, 180)) / 180 ** 2;
  const dithered = await dots(withElements(LOGO));
  expect(share(dithered, 110)).toBeCloseTo(0.7, 1);
  expect(share(dithered, 310)).toBeCloseTo(0.5, 1);
  const solid = await dots(withElements({ ...LOGO, solid: true }));
  expect([share(solid, 110), share(solid, 310)]).toEqual([1, 0]);
});

test('a large photo becomes a small logo without its metadata', async () => {
  const canvas = createCanvas(1600, 1200);
  const context = canvas.getContext('2d');
  const noise = context.createImageData(1600, 1200);
  noise.data.set(randomBytes(noise.data.length));
  context.putImageData(noise, 0, 0);
  const photo = canvas.encodeSync('jpeg', 90);
  const comment = Buffer.concat([Buffer.from('fffe0008', 'hex'), Buffer.from('SECRET')]);
  const logo = await prepareLogo(Buffer.concat([photo.subarray(0, 2), comment, photo.subarray(2)]));
  const file = Buffer.from(logo.image.split(',')[1]!, 'base64');
  expect(file.length).toBeLessThanOrEqual(LIMITS.logoBytes);
  expect(file.includes('SECRET')).toBe(false);
  expect(logo.width / logo.height).toBeCloseTo(4 / 3, 1);
});

test('a photo taken sideways is turned as its camera says', async () => {
  const photo = createCanvas(200, 100).encodeSync('jpeg');
  const turned = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  const file = Buffer.concat([photo.subarray(0, 2), Buffer.from(turned, 'hex'), photo.subarray(2)]);
  expect(await prepareLogo(file)).toMatchObject({ width: 100, height: 200 });
});

test('only a PNG or JPEG of a sane size is taken as a logo', async () => {
  const huge = Buffer.from(colourPicture());
  huge.writeUInt32BE(600_000, 16);
  await expect(prepareLogo(huge)).rejects.toThrow('error.too_many_pixels');
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const file of [
    Buffer.alloc(0),
    svg,
    colourPicture().subarray(0, 30),
    createCanvas(9, 9).encodeSync('webp'),
  ])
    await expect(prepareLogo(file)).rejects.toThrow('error.not_a_picture');
});

test("a badge's PDF is its size, with the logo in colour under what covers it", async () => {
  const template = withElements(
    LOGO,
    { type: 'box', ink: 'white', x: 12, y: 12, width: 4, height: 4 },
    { type: 'box', ink: 'black', x: 18, y: 12, width: 4, height: 4 },
    { type: 'qr', x: 60, y: 40, width: 30, height: 30 },
  );
  const pages = pagesOf(
    await encodeBadge(
      content(template),
      printerSettingsSchema.parse({ address: 'system:office', language: 'pdf' }),
    ),
    300,
  );
  expect(pages).toHaveLength(1);
  const page = pages[0]!;
  expect(await dotsOf(page)).toMatchObject({ width: 1200, height: 900 });
  expect(codesIn(page)).toEqual([`QR-Code:${CODE}`]);
  const colours = await Promise.all(
    [14, 20, 26].map((mm) => colourAt(page, Math.round(mm * 11.81), 165)),
  );
  expect(colours).toEqual([
    [255, 255, 255],
    [0, 0, 0],
    [255, 0, 0],
  ]);
});

test('sheets hold each badge once, in cutting order, inside crop marks, and store a logo once', async () => {
  const template = withElements(LOGO, { type: 'qr', x: 60, y: 40, width: 30, height: 30 });
  const badges = ['A', 'B', 'C', 'D', 'E'].map((code) => content(template, {}, code));
  const pdf = await sheetsToPdf([badges], 'a4', () => {});
  const pages = pagesOf(pdf, EVEN_DPI / 2);
  expect(pages.map((page) => codesIn(page).toSorted().join().replaceAll('QR-Code:', ''))).toEqual([
    'A,C,E',
    'B,D',
  ]);
  expect(pdf.toString('latin1').match(/\/DeviceRGB\n/g)).toHaveLength(1);
  // A row in the top margin crosses only the marks.
  const marks = (await dotsOf(pagesOf(pdf, EVEN_DPI)[0]!)).rows[250]!;
  expect(Array.from(marks.matchAll(/#+/g), ({ index }) => Math.round(index / 10))).toEqual([
    47, 148, 250,
  ]);
});

test('the bundled fonts cover the promised scripts, and what they lack is named', () => {
  const names =
    'محمد שרה 王龍 みさき 髙橋 김민준 क्षत्रिय চক্রবর্তী கௌசல்யா น้ำใจ Дмитрий Ελένη Nguyễn Acme ♥ Data\u200d';
  expect(missingGlyphs(names)).toEqual([]);
  expect(missingGlyphs('Abebe አበበ 🦄')).toEqual(['አ', 'በ', '🦄']);
});

test('a right-to-left line starts at the right, even around a Latin word', async () => {
  const right = async (text: string) =>
    part(await dots(withElements(textElement(text, { align: 'right' }))), 800, 100, 100, 140).rows;
  expect(await right('שלום Acme')).toEqual(await right('שלום'));
});

test('the check finds small, covered and missing codes, and text shrunk too far', () => {
  const qr = { type: 'qr', x: 10, y: 10, width: 30, height: 30 } as const;
  const kinds = (template: BadgeTemplate) =>
    templateProblems(template, 203).map(({ kind }) => kind);
  expect(templateProblems(withElements({ ...qr, width: 12 }), 203)).toMatchObject([
    { kind: 'code-too-small', size: 13 },
  ]);
  expect(kinds(withElements({ ...qr, width: 13 }))).toEqual([]);
  expect(kinds(withElements(qr, textElement('x')))).toEqual(['code-covered']);
  expect(kinds(withElements(qr, { ...qr, type: 'box', ink: 'black', outline: 0.3 }))).toEqual([]);
  expect(kinds(withElements())).toEqual(['no-code']);
  const long = content(STARTERS.classic, { role: 'Deputy Head of Everything '.repeat(9) });
  expect(createTextCheck(203)(long)).toMatchObject([{ kind: 'text-too-small', element: 5 }]);
});

test('any template is drawn at its size, the same each time, and can be checked', async () => {
  await fc.assert(
    fc.asyncProperty(templates, async (template) => {
      const { width, height, bits } = drawBadge(content(template), EVEN_DPI);
      expect([width, height]).toEqual([template.width * 10, template.height * 10]);
      expect(Buffer.from(drawBadge(content(template), EVEN_DPI).bits).equals(bits)).toBe(true);
      const problems = [
        ...templateProblems(template, 203),
        ...createTextCheck(203)(content(template)),
      ];
      expect(problems.filter(({ size }) => Number.isNaN(size))).toEqual([]);
    }),
    { seed: 2027, numRuns: 60 },
  );
});

test('no name, in any script, leaves its box', async () => {
  const words = fc.constantFrom(
    'Wolfeschlegelstein',
    'Ángel',
    'محمد',
    'כהן',
    '美咲架空',
    '김민준',
    'क्षत्रिय',
    'สมศักดิ์',
    'Щербаков',
    '♥',
  );
  const names = fc.array(words, { minLength: 1, maxLength: 30, size: 'max' });
  await fc.assert(
    fc.asyncProperty(names, fc.constantFrom('left', 'center', 'right'), async (name, align) => {
      const element = textElement(name.join(' '), { align, x: 5, y: 5, width: 40 });
      const drawn = await dots({ ...withElements(element), width: 50, height: 24 });
      // A millimetre is allowed for the marks that some scripts stack above and below a line.
      expect(blackDots(part(drawn, 45, 40, 410, 160))).toBe(blackDots(drawn));
      expect(blackDots(drawn)).toBeGreaterThan(0);
    }),
    { seed: 2027, numRuns: 40 },
  );
});
