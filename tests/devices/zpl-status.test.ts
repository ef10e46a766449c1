import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseErrorStatus, parseHostStatus } from '#main/printing/languages/zpl-status.ts';
import { parsePrinterAddress } from '#shared/printer-address.ts';

const reply = (first: string, second: string) =>
  Buffer.from(`\x02${first}\x03\r\n\x02${second}\x03\r\n\x021234,0\x03\r\n`);
const CALM = ['030,0,0,1245,000,0,0,0,000,0,0,0', '001,0,0,0,1,2,6,0,00000000,1,000'] as const;

test.each([
  [CALM[0], CALM[1], { trouble: null, working: false }],
  ['030,1,1,1245,001,0,0,0,000,0,0,0', CALM[1], { trouble: 'paper-out', working: true }],
  ['030,0,0,1245,000,0,0,1,000,0,0,0', CALM[1], { trouble: null, working: true }],
  ['030,0,1,1245,000,0,0,0,000,0,0,0', CALM[1], { trouble: 'paused', working: false }],
  ['030,0,0,1245,000,0,0,0,000,0,0,1', CALM[1], { trouble: 'too-hot', working: false }],
  [CALM[0], '001,0,1,0,1,2,6,0,00000000,1,000', { trouble: 'head-open', working: false }],
  [CALM[0], '001,0,0,1,1,2,6,0,00000000,1,000', { trouble: 'ribbon-out', working: false }],
  [CALM[0], '001,0,0,0,1,2,6,0,00000001,1,000', { trouble: null, working: true }],
])('~HS %s / %s', (first, second, expected) => {
  expect(parseHostStatus(reply(first, second))).toEqual(expected);
});

test.each([
  ['ERRORS:   1 00000000 00000005', 'head-open'],
  ['ERRORS: 1 00000000 00001000', 'jammed'],
  ['ERRORS: 1 00000000 00000080', 'fault'],
  ['ERRORS: 0 00000000 00000000', undefined],
])('~HQES %s', (line, trouble) => {
  expect(
    parseErrorStatus(Buffer.from(`\x02\r\n PRINTER STATUS\r\n ${line}\r\n\x03`))?.trouble,
  ).toBe(trouble);
});

test('noise, or half a reply, is never taken for a ready printer', async () => {
  const halves = fc.nat(60).map((length) => reply(...CALM).subarray(0, length));
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), halves), (bytes) => {
      expect(parseHostStatus(Buffer.from(bytes))).toBeNull();
    }),
    { seed: 3 },
  );
});

test('a printer address takes port 9100 unless it names another', () => {
  expect(parsePrinterAddress('tcp://zebra.local')).toEqual({
    transport: 'tcp',
    host: 'zebra.local',
    port: 9100,
  });
  expect(parsePrinterAddress('tcp://[::1]:6101')).toEqual({
    transport: 'tcp',
    host: '::1',
    port: 6101,
  });
  expect(
    ['zebra', 'tcp://', 'tcp://a:0', 'tcp://a:70000', 'file:'].map(parsePrinterAddress),
  ).toEqual(Array(5).fill(null));
});
