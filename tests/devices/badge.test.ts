import { expect, test } from 'vitest';
import { drawBadge } from '#badge/draw.ts';
import { fitText } from '#badge/fit-text.ts';
import { toPng } from '#badge/png.ts';
import { crc16, zpl } from '#main/printing/languages/zpl.ts';
import { badgeContent } from '#shared/badge/content.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { mintBadgeCode, newTicketId } from '#shared/codes.ts';
import { blackDots, differingDots, dotsOf, readBarcode, renderZpl } from '#support/pictures.ts';

const CODE = mintBadgeCode('key', newTicketId());

function draw(person = {}, dpi = 203) {
  const ticket = {
    firstName: 'Maria',
    lastName: 'Rossi',
    company: 'Esempio',
    role: 'CTO',
    ticketType: 'Full',
    custom: {},
    ...person,
  };
  return drawBadge(
    badgeContent({ template: DEFAULT_TEMPLATE, eventName: 'Test Conf' }, ticket, CODE),
    dpi,
  );
}

test.each([
  [203, 812, 609],
  [300, 1200, 900],
])(
  'at %i dpi, a ZPL renderer gives back the drawn dots, and the QR reads',
  async (dpi, width, height) => {
    const bitmap = draw({}, dpi);
    const drawn = await dotsOf(toPng(bitmap));
    const printed = await renderZpl(zpl.encode(bitmap).toString(), dpi);
    expect(drawn).toMatchObject({ width, height });
    expect(differingDots(await dotsOf(printed, drawn), drawn)).toBe(0);
    expect(readBarcode(printed)).toBe(CODE);
  },
);

test('no graphic is over the size that ZPL allows, and each has the right check', () => {
  expect(crc16('123456789')).toBe(0x31_c3);
  const graphics = [
    ...zpl
      .encode(draw({}, 300))
      .toString()
      .matchAll(/\^GFA,(\d+),\d+,\d+,:Z64:(.+?):(\w{4})\^FS/g),
  ];
  expect(graphics.map(([, bytes]) => Number(bytes))).toEqual([99_900, 35_100]);
  for (const [, , data, check] of graphics) expect(Number.parseInt(check!, 16)).toBe(crc16(data!));
});

test('printer commands in a name are drawn as text, and never sent as commands', async () => {
  const hostile = draw({ firstName: '^XZ~JR\x1b@', company: '{lastName}' });
  const commands = (job: Buffer) => job.toString('latin1').match(/[\^~]\w\w|[^\n -~]/g);
  expect(commands(zpl.encode(hostile))).toEqual(commands(zpl.encode(draw())));
  expect(hostile.bits).toEqual(draw({ firstName: '^XZ~JR @', company: '{lastName}' }).bits);
  expect(hostile.bits).not.toEqual(draw({ firstName: '^XZ~JR @', company: 'Rossi' }).bits);
  expect(blackDots(await dotsOf(toPng(hostile)))).toBeGreaterThan(
    blackDots(await dotsOf(toPng(draw({ firstName: '' })))),
  );
});

test('text shrinks, then wraps, and is never cut off', () => {
  const measure = (text: string, size: number) => text.length * size;
  const room = { width: 100, height: 30, size: 20, minSize: 10 };
  expect(fitText('Maria', room, measure)).toEqual({ lines: ['Maria'], size: 20 });
  expect(fitText('Maria Lu', room, measure)).toEqual({ lines: ['Maria Lu'], size: 12.5 });
  expect(fitText('Maria Annunziata', room, measure)).toEqual({
    lines: ['Maria', 'Annunziata'],
    size: 10,
  });
  const endless = fitText('x'.repeat(300), room, measure);
  expect(endless.lines.join('')).toHaveLength(300);
  expect(Math.max(...endless.lines.map((line) => measure(line, endless.size)))).toBeLessThanOrEqual(
    100,
  );
  expect(endless.lines.length * endless.size).toBeLessThanOrEqual(30);
});

test('the longest texts stay inside the margins and clear of the QR', async () => {
  const long = 'Wolfeschlegelsteinhausenbergerdorff-Montmorency '.repeat(6);
  const png = toPng(
    draw({ firstName: long, lastName: long, company: long, role: long, ticketType: long }),
  );
  const { rows } = await dotsOf(png);
  expect(
    rows
      .map((row) => row.slice(0, 40) + row.slice(-40))
      .join('')
      .trim(),
  ).toBe('');
  expect(readBarcode(png)).toBe(CODE);
});

test('a ticket with no type gets no empty black band', async () => {
  const { rows } = await dotsOf(toPng(draw({ ticketType: null })));
  expect(rows[520]!.slice(0, 520).trim()).toBe('');
});
