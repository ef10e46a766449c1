import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Bitmap } from '#badge/bitmap.ts';
import { drawBadge } from '#badge/draw.ts';
import { toPng } from '#badge/png.ts';
import { encodeBadge, pictureFor } from '#main/printing/encode-badge.ts';
import { LANGUAGES } from '#main/printing/languages/index.ts';
import { zpl } from '#main/printing/languages/zpl.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { PRINTER_LANGUAGES, TUNABLES, type PrinterSettings } from '#shared/printer-settings.ts';
import { scratchFolder } from '#support/folders.ts';
import {
  clockwise,
  decodeBrother,
  decodeEscpos,
  decodeStar,
  decodeTspl,
  inkOf,
  pngOf,
} from '#support/job-decoders.ts';
import {
  blackDots,
  differingDots,
  dotsOf,
  readBarcode,
  renderZpl,
  type Dots,
} from '#support/pictures.ts';
import { BADGE_CODE, badgeOf, printerFor, settingsOf, SMALL_BADGE } from '#support/printing.ts';

const require = createRequire(import.meta.url);

type Given = Partial<PrinterSettings>;

const jobFor = (given: Given, badge = badgeOf()) => encodeBadge(badge, settingsOf(given));
const dots = (bitmap: Bitmap) => dotsOf(toPng(bitmap));
const drawnAt = (dpi: number, badge = badgeOf()) => dots(drawBadge(badge, dpi));
const placed = (given: Given, badge = badgeOf()) => dots(pictureFor(badge, settingsOf(given)));
const expectSameInk = (printed: Dots, drawn: Dots) =>
  expect(differingDots(inkOf(printed), inkOf(drawn))).toBe(0);

const DECODERS = {
  zpl: async (job: Buffer, dpi?: number) => dotsOf(await renderZpl(job.toString(), dpi)),
  escpos: decodeEscpos,
  star: decodeStar,
  tspl: decodeTspl,
  'brother-ql': decodeBrother,
  pdf: (job: Buffer) =>
    dotsOf(execFileSync('pdftoppm', ['-r', '300', '-png', '-'], { input: job })),
};

test.each([
  ['zpl', 203, 203, false],
  ['zpl', 300, 300, false],
  ['tspl', 203, 203, false],
  ['tspl', 300, 300, false],
  ['escpos', 203, 192, true],
  ['star', 203, 192, true],
  ['brother-ql', 300, 232, true],
] as const)(
  'in %s at %i dpi, a hostile name comes back as the dots drawn at %i dpi, and the code reads',
  async (language, dpi, drawnDpi, isTurned) => {
    const badge = badgeOf('^XZ~JR\x1b@\x10\x04\r\nPRINT 9');
    const job = await jobFor({ language, dpi }, badge);
    const printed = await DECODERS[language](job, dpi);
    const drawn = await drawnAt(drawnDpi, badge);
    expectSameInk(printed, isTurned ? clockwise(drawn) : drawn);
    expect(readBarcode(pngOf(printed))).toBe(BADGE_CODE);
    expect(['~JR', 'PRINT 9', 'Rossi'].filter((text) => job.includes(text))).toEqual([]);
  },
);

test('a PDF is a page the size of the media, with no text in it, and the code reads', async () => {
  const media = { width: 127, height: 101.6 };
  const job = await jobFor({ language: 'pdf', media }, badgeOf(') Tj (~JR'));
  const page = await DECODERS.pdf(job);
  expect(page).toMatchObject({ width: 1500, height: 1200 });
  expect(readBarcode(pngOf(page))).toBe(BADGE_CODE);
  expect(job.includes('~JR')).toBe(false);
});

test('a PDF is turned, moved and shrunk as the dots for the same stock are', async () => {
  const settings = {
    dpi: 300,
    media: { width: 76.2, height: 101.6 },
    rotation: 90,
    offsetY: 8,
  } as const;
  const page = await DECODERS.pdf(await jobFor({ ...settings, language: 'pdf' }));
  const dots = await dotsOf(await renderZpl((await jobFor(settings)).toString(), 300), {
    width: 900,
    height: 900,
  });
  const top = { ...dots, rows: page.rows.slice(0, 900) };
  expect(page).toMatchObject({ width: 900, height: 1200 });
  // The two are drawn apart, so edges differ; a wrong turn or place would differ in most of the ink.
  expect(differingDots(top, dots)).toBeLessThan(blackDots(dots) / 4);
});

test.each([203, 300] as const)(
  'by default a ZPL job is the badge as drawn at %i dpi',
  async (dpi) => {
    expect((await jobFor({ dpi })).toString()).toBe(
      zpl.encode(drawBadge(badgeOf(), dpi)).toString(),
    );
  },
);

test('ESC/POS comes in bands, which together hold what the escpos package encodes', async () => {
  // Its main file loads adapters that do not work with today's usb and serialport.
  const Image = require('escpos/image.js');
  const png = `data:image/png;base64,${pngOf(await placed({ language: 'escpos' })).toString('base64')}`;
  const theirs = await new Promise<{ data: number[]; width: number }>((resolve) =>
    Image.load(png, 'image/png', (image) => resolve(image.toRaster())),
  );
  const job = await jobFor({ language: 'escpos' });
  const bands: Buffer[] = [];
  for (let at = 2; job.toString('hex', at, at + 3) === '1d7630'; at += 8 + bands.at(-1)!.length) {
    expect(job.readUInt16LE(at + 4)).toBe(theirs.width);
    bands.push(job.subarray(at + 8, at + 8 + theirs.width * job.readUInt16LE(at + 6)));
  }
  expect(bands.map(({ length }) => length / theirs.width)).toEqual([240, 240, 240, 48]);
  expect(Buffer.concat(bands).equals(Buffer.from(theirs.data))).toBe(true);
});

test.each([
  ['escpos', ['1004', '1005', '1014'], 0x00],
  ['star', ['1b06'], 0x00],
  ['tspl', ['1b21', '7e21'], 0xff],
] as const)(
  'in %s, dots that spell a real-time command cost one dot and never reach the printer',
  async (language, commands, inversion) => {
    const pieces = fc.constantFrom(
      ...commands,
      ...commands.flatMap((pair) => pair.match(/../g)!),
      '00',
    );
    const wires = fc
      .array(pieces, { minLength: 96, maxLength: 96 })
      .map((hex) => Buffer.from(hex.join(''), 'hex').subarray(0, 96));
    const count = (bytes: Buffer) =>
      bytes.filter((_, at) => commands.some((pair) => bytes.toString('hex', at, at + 2) === pair))
        .length;
    await fc.assert(
      fc.asyncProperty(wires, async (wire) => {
        const bits = Uint8Array.from(wire, (byte) => byte ^ inversion);
        const bitmap = { width: 32, height: 24, dpi: 203, bytesPerRow: 4, bits };
        const job = await LANGUAGES[language].encode(bitmap, settingsOf({ language }));
        expect(count(job)).toBe(0);
        expect(differingDots(await DECODERS[language](job), await dots(bitmap))).toBe(count(wire));
      }),
      { seed: 7, numRuns: 25 },
    );
  },
);

test.each(['zpl', 'brother-ql'] as const)(
  'in %s, dots that spell commands stay dots',
  async (language) => {
    const bits = Buffer.alloc(87 * 300, '^XZ~JR\x1biS\x1a');
    const bitmap = { width: 696, height: 300, dpi: 203, bytesPerRow: 87, bits };
    const job = await LANGUAGES[language].encode(bitmap, settingsOf({ language }));
    expectSameInk(await DECODERS[language](job), await dots(bitmap));
    expect(job.includes('~JR')).toBe(false);
  },
);

describe('what a printer can be told', () => {
  const tuned = { stock: 'mark', method: 'ribbon', speed: 4, darkness: 8, cut: true } as const;

  test.each(PRINTER_LANGUAGES.filter((name) => name !== 'pdf'))(
    'a %s job changes with the settings that its language is said to have, and no others',
    async (language) => {
      const plain = await jobFor({ language, cut: false }, SMALL_BADGE);
      const heeded = printerFor({ language, address: 'tcp://127.0.0.1' }).calibrate
        ? ['calibration']
        : [];
      for (const [name, value] of Object.entries({ ...tuned, dpi: 300 })) {
        const job = await jobFor({ language, cut: false, [name]: value }, SMALL_BADGE);
        if (!job.equals(plain)) heeded.push(name);
      }
      expect(heeded.toSorted()).toEqual(TUNABLES[language].toSorted());
    },
  );

  test('ZPL', async () => {
    const setup = async (given: Given) =>
      (await jobFor(given)).toString().split('^PW')[0]!.trim().split('\n');
    expect(await setup({})).toEqual(['^XA']);
    expect(await setup(tuned)).toEqual(['~SD08', '^XA', '^MNM', '^MTT', '^PR4', '^MD0', '^MMC']);
    expect(await setup({ stock: 'continuous', method: 'direct', cut: false })).toEqual([
      '^XA',
      '^MNN',
      '^MTD',
      '^MMT',
    ]);
  });

  test('TSPL', async () => {
    const setup = async (given: Given) =>
      decodeTspl(await jobFor({ language: 'tspl', ...given })).commands.slice(0, -3);
    expect(await setup({})).toEqual(['SIZE 101.6 mm,76.2 mm']);
    expect((await setup(tuned)).slice(1)).toEqual([
      'BLINE 3 mm,0 mm',
      'SET RIBBON ON',
      'SPEED 4',
      'DENSITY 4',
      'SET CUTTER 1',
    ]);
  });

  test.each([
    ['escpos', null, '1d564200'],
    ['escpos', false, '1b6406'],
    ['star', null, '1b6402'],
    ['star', false, '1b6106'],
  ] as const)('%s with cut %s ends in %s', async (language, cut, ending) => {
    const job = await jobFor({ language, cut }, SMALL_BADGE);
    expect(job.subarray(-ending.length / 2).toString('hex')).toBe(ending);
  });

  test.each([
    [{}, { stock: [0x0a, 62, 0], width: 720, options: { M: 0x40, A: 1, K: 8, d: 35 } }],
    [{ cut: false }, { options: { M: 0, K: 0 } }],
    [
      { media: { width: 62, height: 100 } },
      { stock: [0x0b, 62, 100], height: 1109, options: { d: 0 } },
    ],
    [
      { media: { width: 62, height: 100 }, stock: 'continuous' },
      { stock: [0x0a, 62, 0], height: 1111 },
    ],
    [{ media: { width: 101.6, height: 76.2 } }, { stock: [0x0a, 102, 0], width: 1296 }],
  ] satisfies [Given, object][])('Brother with %j', async (given, expected) => {
    const { rows, ...job } = decodeBrother(
      await jobFor({ language: 'brother-ql', ...given }, SMALL_BADGE),
    );
    expect(job).toMatchObject(expected);
  });

  test('on 62 mm Brother stock, the picture lies 12 dots in from each end of the head', async () => {
    const { rows } = decodeBrother(await jobFor({ language: 'brother-ql' }));
    const printed = {
      width: 696,
      height: rows.length,
      rows: rows.map((row) => row.slice(12, 708)),
    };
    expect(differingDots(printed, await placed({ language: 'brother-ql' }))).toBe(0);
  });
});

describe('a badge on the stock', () => {
  const corner = ({ rows }: Dots) => {
    const y = rows.findIndex((row) => row.includes('#'));
    return [rows[y]!.indexOf('#'), y] as const;
  };

  test('is turned clockwise, dot for dot', async () => {
    let expected = await drawnAt(203, SMALL_BADGE);
    for (const rotation of [90, 180, 270] as const) {
      expected = clockwise(expected);
      expect(differingDots(await placed({ rotation }, SMALL_BADGE), expected)).toBe(0);
    }
  });

  test('is centred on larger media, and moved by the offsets', async () => {
    const [x, y] = corner(await drawnAt(203, SMALL_BADGE));
    expect(corner(await placed({ media: { width: 60, height: 40 } }, SMALL_BADGE))).toEqual([
      x + 80,
      y + 40,
    ]);
    expect(corner(await placed({ offsetX: 2, offsetY: -1 }, SMALL_BADGE))).toEqual([x + 16, y - 8]);
  });

  test.each([
    [{ offsetX: 20 }, 163, false],
    [{ offsetY: -10 }, 176, false],
    [{ media: { width: 76.2, height: 101.6 } }, 203, true],
    [{ media: { width: 101.6, height: 50.8 } }, 135, false],
    [{ media: { width: 101.6, height: 76.2 }, rotation: 90 }, 152, true],
    [{ language: 'escpos', media: { width: 58, height: 100 } }, 128, true],
    [{ language: 'escpos', offsetY: -20 }, 192, true],
    [{ language: 'brother-ql', media: { width: 29, height: 90 } }, 102, true],
  ] satisfies [Given, number, boolean][])(
    'with %j is whole, drawn at %i dpi',
    async (given, dpi, isTurned) => {
      const [printed, drawn] = [await placed(given), await drawnAt(dpi)];
      expectSameInk(printed, isTurned ? clockwise(drawn) : drawn);
      expect(readBarcode(pngOf(printed))).toBe(BADGE_CODE);
    },
  );

  test.each([
    [152.4, 101.6, { width: 812, height: 1218 }],
    [105, 74, { width: 831, height: 591 }],
  ])('of %d × %d mm stays within a four-inch head', (width, height, size) => {
    const badge = badgeOf('Maria', { ...DEFAULT_TEMPLATE, width, height });
    expect(pictureFor(badge, settingsOf({}))).toMatchObject(size);
  });

  test('is shown by the virtual printer as a real one would place it', async () => {
    const folder = scratchFolder();
    const given = { address: `file:${folder}`, language: 'escpos' } as const;
    expect(await printerFor(given).send(badgeOf())).toEqual({ job: 'confirmed', printer: 'ready' });
    const shown = await dotsOf(readFileSync(join(folder, readdirSync(folder)[0]!)));
    expect(differingDots(shown, await decodeEscpos(await jobFor(given)))).toBe(0);
  });

  test('that would be too small to scan fails, and is not printed', async () => {
    const folder = scratchFolder();
    const printer = printerFor({ address: `file:${folder}`, media: { width: 20, height: 10 } });
    expect(await printer.send(badgeOf())).toEqual({ job: 'failed', printer: 'ready' });
    expect([printer.commits, readdirSync(folder)]).toEqual([0, []]);
  });
});
