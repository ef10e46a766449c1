// Whatever is done to a good file, its reader gives a sound answer or a refusal, and never a fault.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProgramme } from '#server/formats/programme/read-programme.ts';
import { parsePrinterAddress } from '#shared/printer-address.ts';
import { Refusal } from '#shared/refusal.ts';
import { readScansFile, writeScansFile } from '#shared/scans-file.ts';
import { toRead } from '#support/reading.ts';

const RUNS = { seed: 7, numRuns: 200 };
const PIECES = ['', '"', '<', '>', ':', ',', '\n', '-', '0', '99', 'null', '[]', '{}', '\0', 'é'];

const spoilt = (good: string) =>
  fc
    .array(fc.tuple(fc.nat(good.length), fc.nat(6), fc.constantFrom(...PIECES)), { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), good),
    );

function orRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const TALK = {
  title: 'Opening',
  date: '2027-03-01T09:00:00+01:00',
  duration: '00:45',
  persons: [{ id: 1, public_name: 'Ada' }],
};

test.each([
  [
    'a table',
    'Title,Room,Date,Start,End,Speakers\nOpening,Hall,2027-03-01,09:00,09:45,Ada; Li\nLunch,,2027-03-01,12:00,13:00,',
  ],
  [
    'Frab JSON',
    JSON.stringify({
      schedule: { conference: { days: [{ date: '2027-03-01', rooms: { Hall: [TALK] } }] } },
    }),
  ],
  [
    'Frab XML',
    '<schedule><day date="2027-03-01"><room name="Hall"><event id="1"><start>09:00</start><duration>00:45</duration><title>Opening</title><persons><person id="1">Ada</person></persons></event></room></day></schedule>',
  ],
  [
    'iCalendar',
    'BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nSUMMARY:Opening\nDTSTART;TZID=Europe/Rome:20270301T090000\nDURATION:PT45M\nLOCATION:Hall\nEND:VEVENT\nEND:VCALENDAR',
  ],
])('a programme in %s', async (_format, good) => {
  const read = (text: string) =>
    readProgramme(toRead(text), { timezone: 'Europe/Rome' }, (programme) => programme).content;
  expect(read(good).talks[0]).toMatchObject({ title: 'Opening' });
  await fc.assert(
    fc.property(spoilt(good), (text) => {
      for (const { title, startsAt, endsAt } of orRefused(() => read(text))?.talks ?? []) {
        expect(title).not.toContain('\0');
        expect(
          startsAt === null
            ? endsAt === null
            : Number.isSafeInteger(startsAt) && endsAt! >= startsAt,
        ).toBe(true);
      }
    }),
    RUNS,
  );
});

test('a file of scans', async () => {
  const good = writeScansFile('00000000', []);
  expect(readScansFile(good).stationId).toBe('00000000');
  await fc.assert(
    fc.property(spoilt(good), (text) =>
      Array.isArray(orRefused(() => readScansFile(text))?.operations ?? []),
    ),
    RUNS,
  );
});

test("a printer's address", async () => {
  const addresses = ['tcp://printer.example:9100', 'usb://0a5f:0120', 'http://localhost:8432'];
  await fc.assert(
    fc.property(fc.oneof(...addresses.map(spoilt)), (text) => {
      const address = parsePrinterAddress(text);
      const port = address && 'port' in address ? address.port : 1;
      expect(Number.isInteger(port) && port >= 1 && port <= 65_535).toBe(true);
    }),
    RUNS,
  );
});
