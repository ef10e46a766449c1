import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBrotherStatus } from '#main/printing/languages/brother-status.ts';
import { parseEscposStatus } from '#main/printing/languages/escpos-status.ts';
import { parseStarStatus } from '#main/printing/languages/star-status.ts';
import { parseTsplStatus } from '#main/printing/languages/tspl-status.ts';
import { brotherFrame } from '#support/emulated-printer.ts';

const PARSERS = {
  escpos: (reply: Buffer) => parseEscposStatus([...reply]),
  star: parseStarStatus,
  tspl: parseTsplStatus,
  brother: (reply: Buffer) => parseBrotherStatus(reply).at(-1) ?? null,
};
const CALM = {
  escpos: Buffer.from('16121212', 'hex'),
  star: Buffer.from('238600000000000000', 'hex'),
  tspl: Buffer.of(0),
  brother: brotherFrame(null),
};
type Name = keyof typeof PARSERS;

const flagged = (name: Name, byte: number, bits: number) =>
  Buffer.from(CALM[name].map((value, at) => (at === byte ? value | bits : value)));

const FLAGS = [
  ['escpos', 0, 0x08, 'paused'],
  ['escpos', 1, 0x04, 'head-open'],
  ['escpos', 2, 0x08, 'jammed'],
  ['escpos', 2, 0x20, 'fault'],
  ['escpos', 3, 0x60, 'paper-out'],
  ['star', 2, 0x20, 'head-open'],
  ['star', 3, 0x08, 'jammed'],
  ['star', 5, 0x08, 'paper-out'],
  ['tspl', 0, 0x02, 'jammed'],
  ['tspl', 0, 0x08, 'ribbon-out'],
  ['tspl', 0, 0x10, 'paused'],
  ['tspl', 0, 0x80, 'fault'],
  ['brother', 8, 0x02, 'paper-out'],
  ['brother', 8, 0x04, 'jammed'],
  ['brother', 9, 0x01, 'wrong-media'],
  ['brother', 9, 0x80, 'fault'],
  ['brother', 18, 0x02, 'fault'],
] as const;

test.each([
  ...FLAGS,
  ['escpos', 3, 0x0c, null],
  ['star', 5, 0x04, null],
  ['tspl', 0, 0x20, null],
] as const)('in %s, byte %i with bits %i means %s', (name, byte, bits, trouble) => {
  expect(PARSERS[name](flagged(name, byte, bits))?.trouble).toBe(trouble);
});

test('no other bits can make a printer in trouble look ready', async () => {
  const flags = fc.constantFrom(...FLAGS.filter(([, byte]) => byte !== 18));
  await fc.assert(
    fc.property(flags, fc.nat(31), fc.nat(255), ([name, byte, bits], other, more) => {
      const reply = flagged(name, byte, bits).map((value, at) =>
        at === other ? value | more : value,
      );
      expect(PARSERS[name](Buffer.from(reply))?.trouble).not.toBeNull();
    }),
    { seed: 11, numRuns: 2000 },
  );
});

test.each(Object.keys(PARSERS) as Name[])(
  'in %s, neither noise nor silence is a ready printer',
  async (name) => {
    expect(PARSERS[name](Buffer.alloc(0))).toBeNull();
    await fc.assert(
      fc.property(fc.uint8Array({ minLength: 4, maxLength: 80 }), (noise) => {
        expect(PARSERS[name](Buffer.from(noise))?.trouble).not.toBeNull();
      }),
      { seed: 5, numRuns: 500 },
    );
  },
);

test.each([
  ['star', flagged('star', 5, 0x08)],
  ['brother', brotherFrame('paper-out')],
] as const)(
  'in %s, half a status is none, and the last whole one counts',
  async (name, paperOut) => {
    await fc.assert(
      fc.property(fc.nat(CALM[name].length - 1), (length) => {
        const half = CALM[name].subarray(0, length);
        expect(PARSERS[name](half)).toBeNull();
        expect(PARSERS[name](Buffer.concat([CALM[name], paperOut, half]))?.trouble).toBe(
          'paper-out',
        );
      }),
      { seed: 13 },
    );
  },
);
