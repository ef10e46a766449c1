import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mintBadgeCode, newTicketCode, newTicketId, ticketIdOfBadge } from '#shared/codes.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { authorOf, DEFAULT_WEDGE_TIMING, readingsOf } from '#shared/scanning/keystrokes.ts';
import { createRepeatFilter } from '#shared/scanning/repeats.ts';

const CODE = 'TKT-9f3a_Zy/04:m=';
const POSITIONS =
  'BracketRight ^KeyQ Digit1 ^KeyT ^KeyK ^KeyT Minus Digit9 KeyF Digit3 KeyA ^Minus ^KeyZ KeyY Slash Digit0 Digit4 ^Semicolon KeyM Equal'.split(
    ' ',
  );

const keysFor = (typed: string, gap = 10) =>
  POSITIONS.map((position, index) => ({
    key: typed[index]!,
    code: position.replace('^', ''),
    shift: position.startsWith('^'),
    at: index * gap,
  }));

test.each([
  ['US', ']Q1TKT-9f3a_Zy/04:m=', false],
  ['Italian', "+Q1TKT'9f3a?Zy-04çmì", false],
  ['German', '+Q1TKTß9f3a?Yz-04Öm´', false],
  ['French', `$A&TKT)çf"q°Wy!à'M,=`, false],
  ['US, Caps Lock', ']q1tkt-9F3A_zY/04:M=', true],
])("a US scanner's code is recovered on a %s computer", (_layout, typed, capsLock) => {
  expect(candidateCodes(readingsOf(keysFor(typed), capsLock))).toContain(CODE);
});

test("a scanner that is set to the computer's layout is read as typed, with Caps Lock on too", () => {
  const keys = [{ key: 'Z', code: 'KeyY', shift: false, at: 0 }];
  expect(readingsOf(keys, true)).toContain('z');
});

test.each([']Q1abc', ']Q2\\000026abc', '\\000026abc', 'abc\r\n', 'abc\t', '\x02abc\x03'])(
  'the framing of %j is stripped',
  (reading) => {
    expect(candidateCodes([reading]).at(-1)).toBe('abc');
  },
);

test('any printable code is tried first exactly as it was read', async () => {
  const codes = fc.oneof(
    fc.constantFrom(
      'abc+-/==',
      '000123',
      '1120000001318400000003001',
      'https://example.com/a?pk=g-T&b=1',
      ']Q1odd',
    ),
    fc.stringMatching(/^[!-~]([ -~]*[!-~])?$/),
  );
  await fc.assert(
    fc.property(codes, (code) => {
      expect(candidateCodes([code])[0]).toBe(code);
    }),
    { seed: 1 },
  );
});

test('only a long burst at machine speed is surely a scanner', () => {
  const keys = (gap: number) => keysFor('x'.repeat(20), gap);
  expect(authorOf(keys(10), DEFAULT_WEDGE_TIMING)).toBe('scanner');
  expect(authorOf(keys(80), DEFAULT_WEDGE_TIMING)).toBe('either');
  expect(authorOf(keys(10).slice(0, 5), DEFAULT_WEDGE_TIMING)).toBe('either');
  expect(authorOf(keys(10).slice(0, 3), DEFAULT_WEDGE_TIMING)).toBe('person');
});

test('a code repeated within three seconds is ignored, and a different one is taken at once', () => {
  let now = 0;
  const filter = createRepeatFilter(() => now);
  const read = (code: string, at: number) => ((now = at), filter.isRepeat(code));
  expect([
    read('A', 0),
    read('A', 2999),
    read('B', 3000),
    read('A', 3001),
    read('A', 6001),
  ]).toEqual([false, true, false, false, false]);
});

test('our ticket codes hold at least 80 bits, in characters that survive layouts and the eye', () => {
  const codes = Array.from({ length: 2000 }, newTicketCode);
  const alphabet = new Set(codes.join(''));
  expect(new Set(codes).size).toBe(codes.length);
  expect([...alphabet].join('')).toMatch(/^[^a-zAQWYZM01OIL]+$/);
  expect(codes[0]!.length * Math.log2(alphabet.size)).toBeGreaterThan(80);
});

test("a badge code is genuine only whole, and only under its edition's key", () => {
  const ticketId = newTicketId();
  const code = mintBadgeCode('key', ticketId);
  expect(ticketIdOfBadge('key', code)).toBe(ticketId);
  expect(ticketIdOfBadge('another key', code)).toBeNull();
  expect(mintBadgeCode('key', ticketId)).not.toBe(code);
  for (let at = 0; at < code.length; at += 1) {
    const altered = code.slice(0, at) + (code[at] === '2' ? '3' : '2') + code.slice(at + 1);
    expect(ticketIdOfBadge('key', altered)).toBeNull();
  }
});
