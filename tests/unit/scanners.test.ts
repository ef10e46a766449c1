import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFramer, type Frame } from '#main/scanning/framing.ts';
import { createInbox } from '#main/scanning/inbox.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { diagnose } from '#shared/scanning/diagnosis.ts';
import type { Scan } from '#shared/scanning/scan.ts';
import { changedSettings, scannerAddressSchema } from '#shared/scanning/settings.ts';
import { scannerChangeSchema, scannerSettingsSchema } from '#shared/scanning/settings.ts';
import { createSightings } from '#shared/scanning/sightings.ts';

const frameOf = (code: string): Frame => ({ kind: 'code', code });

function framesIn(bytes: Buffer, cuts: number[] = []) {
  const framer = createFramer();
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).toSorted((a, b) => a - b)];
  const reads = edges.map((start, index) => bytes.subarray(start, edges[index + 1]));
  return [...reads.flatMap((read) => framer.push(read)), ...framer.flush()];
}

test('however reads split and merge serial scans, each comes out once, whole and in order', async () => {
  const code = fc.oneof(
    { weight: 9, arbitrary: fc.string({ unit: 'grapheme' }).map((text) => `T${text}`) },
    {
      weight: 1,
      arbitrary: fc.integer({ min: -2, max: 2 }).map((by) => 'x'.repeat(LIMITS.code + by)),
    },
  );
  const wrapping = fc.constantFrom(
    '$\r',
    '$\n',
    '$\r\n',
    '$\t',
    '\u0002$\u0003',
    '\u0002$\u0003\r\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(code, wrapping)), fc.array(fc.nat()), (scans, cuts) => {
      const stream = scans.map(([text, around]) => around.split('$').join(text)).join('');
      expect(framesIn(Buffer.from(stream), cuts)).toEqual(
        scans.map(([text]) => (text.length > LIMITS.code ? { kind: 'overlong' } : frameOf(text))),
      );
    }),
    { seed: 9600, numRuns: 300 },
  );
});

test('serial bytes that are not UTF-8 are Latin-1, and line noise alone is no scan', () => {
  expect(framesIn(Buffer.from('\0\r\u0006\r  \rNoè-1\r', 'latin1'))).toEqual([frameOf('Noè-1')]);
});

test('a serial scan is handed over once, and one that waited is only counted', () => {
  let now = 0;
  const inbox = createInbox(() => now);
  inbox.add(frameOf('STALE'));
  inbox.add({ kind: 'overlong' });
  now += 60_000;
  inbox.add(frameOf('FRESH'));
  expect(inbox.take()).toEqual({ codes: ['FRESH'], missed: 1, overlong: 1 });
  expect(inbox.take()).toEqual({ codes: [], missed: 0, overlong: 0 });
  for (let scan = 0; scan < 130; scan += 1) inbox.add(frameOf(String(scan)));
  expect(inbox.take()).toMatchObject({ codes: { length: 100 }, missed: 30 });
});

test('a ticket held to the camera is one scan, until it has been taken away', () => {
  let now = 0;
  const isNew = createSightings(() => now);
  const newAmong = (frames: (string | null)[], frameMs = 150) =>
    frames.filter((code) => ((now += frameMs), isNew(code)));
  expect(newAmong(['A', 'A', null, 'B', 'A', 'B'])).toEqual(['A', 'B']);
  expect(newAmong([null, null, null, null, 'A'], 2000)).toEqual([]);
  expect(newAmong([...Array<null>(30).fill(null), 'A'])).toEqual(['A']);
});

const typed = (text: string, readings: string[], capsLock = false): Scan => ({
  source: 'wedge',
  typed: text,
  readings,
  capsLock,
  paceMs: 10,
  longestGapMs: 10,
});

test.each<[Scan, string | null, string[]]>([
  [typed('Ab-1', ['Ab-1']), 'Ab-1', []],
  [typed("Ab'1", ["Ab'1", 'Ab-1']), 'Ab-1', ['layout']],
  [typed('aB-1', ['Ab-1', 'aB-1'], true), 'Ab-1', ['capsLock']],
  [typed("+q1aB'1", [']Q1Ab-1', "+Q1Ab'1"], true), 'Ab-1', ['layout', 'capsLock', 'prefix']],
  [{ source: 'serial', readings: [']Q1Ab-1'] }, 'Ab-1', ['prefix']],
  [{ source: 'camera', readings: [']C0kept'] }, ']C0kept', []],
  [typed("No'1", ["No'1", 'No-1']), null, []],
])(
  'the scanner test names the repairs that lead to a known code: %#',
  async (scan, code, repairs) => {
    const knows = async (readings: string[]) =>
      candidateCodes(readings).some((candidate) => ['Ab-1', ']C0kept'].includes(candidate));
    expect(await diagnose(scan, knows)).toEqual({ code, repairs });
  },
);

test('settings fill in what is missing, and a change leaves the other sections alone', () => {
  const saved = scannerSettingsSchema.parse({ serial: { path: 'COM3' } });
  expect(changedSettings(saved, scannerChangeSchema.parse({ sounds: { volume: 'off' } }))).toEqual({
    wedge: { maxGapMs: 150, machinePaceMs: 30 },
    serial: { path: 'COM3', baudRate: 9600 },
    camera: { enabled: false, deviceId: '', label: '' },
    sounds: { volume: 'off' },
  });
});

test.each([
  [{ wedge: { maxGapMs: 5000 } }, 'error.invalid_scanner_timing'],
  [{ wedge: { machinePaceMs: 2.5 } }, 'error.invalid_scanner_timing'],
  [{ serial: { path: 'a\nb' } }, 'error.invalid_serial_path'],
  [{ serial: { path: 'x'.repeat(261) } }, 'error.invalid_serial_path'],
  [{ serial: { baudRate: 9601 } }, 'error.invalid_baud_rate'],
])('a setting out of range is refused in words: %#', (change, code) => {
  expect(() => parseOrRefuse(scannerChangeSchema, change)).toThrow(code);
});

test('a scanner is named as serial:PATH and in no other way', () => {
  expect(scannerAddressSchema.parse('serial:/dev/ttyACM0')).toBe('/dev/ttyACM0');
  for (const address of ['COM3', 'serial:', 'serial: ', 'usb://1:2'])
    expect(() => parseOrRefuse(scannerAddressSchema, address)).toThrow('invalid_scanner_address');
});
