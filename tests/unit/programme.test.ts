import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { readProgramme } from '#server/formats/programme/read-programme.ts';
import { PROGRAMME_TEMPLATE } from '#shared/programme-import.ts';
import { dayOf, toIso } from '#shared/time.ts';
import { CORPUS_PROGRAMMES } from '#support/programme.ts';
import { answering, toRead } from '#support/reading.ts';

const read = (file: string | Buffer, { timezone = 'Europe/Rome', ...corrections } = {}) =>
  readProgramme(toRead(file, corrections), { timezone }).content;
const short = (at: number | null) => at && toIso(at).replace('.000', '');
const times = (file: string | Buffer, options = {}) =>
  read(file, options).talks.map(({ startsAt, endsAt }) => `${short(startsAt)} ${short(endsAt)}`);

describe.skipIf(!CORPUS_PROGRAMMES)('real programmes', () => {
  const { files = {} } = CORPUS_PROGRAMMES
    ? JSON.parse(readFileSync(join(CORPUS_PROGRAMMES, 'expected.json'), 'utf8'))
    : {};
  test.each(Object.keys(files))('%s gives its counts and instants', (name) => {
    const expected = files[name];
    const timezone = expected.time_zone_in_file ? 'Pacific/Auckland' : expected.time_zone;
    const { talks, speakers } = read(readFileSync(join(CORPUS_PROGRAMMES!, name)), { timezone });
    expect(expected).toMatchObject({
      sessions: talks.length,
      speakers: speakers.length,
      dates: [
        ...new Set(talks.map(({ startsAt }) => dayOf(startsAt!, expected.time_zone))),
      ].toSorted(),
      first_start: short(Math.min(...talks.map(({ startsAt }) => startsAt!))),
      last_end: short(Math.max(...talks.map(({ endsAt }) => endsAt!))),
    });
    expect(new Set(talks.flatMap(({ room }) => room ?? []))).toEqual(new Set(expected.room_names));
    const shown = talks.map((talk) => ({
      ...talk,
      start: short(talk.startsAt),
      end: short(talk.endsAt),
    }));
    for (const { title, room, start, end, speakers: names } of expected.spot_checks)
      expect(shown.find((talk) => talk.title === title && talk.start === start)).toMatchObject({
        room,
        end,
        speakers: names,
      });
  });
});

const frab = (events: string, conference = '') =>
  `<?xml version="1.0"?><schedule><conference>${conference}</conference><day date="2027-03-18"><room name="Hall">${events}</room></day></schedule>`;

test('Frab: a talk with no date is on its day, or in the night after it; its own date beats the day', () => {
  const file = frab(`
    <event id="1"><start>9:00</start><duration>00:30</duration><title>Morning</title></event>
    <event id="2"><start>00:30</start><duration>01:00</duration><title>Night</title></event>
    <event id="3"><date>2027-03-20T10:00:00Z</date><start>11:00</start><duration>00:45:00</duration><title>Later</title></event>`);
  expect(times(file)).toEqual([
    '2027-03-18T08:00:00Z 2027-03-18T08:30:00Z',
    '2027-03-18T23:30:00Z 2027-03-19T00:30:00Z',
    '2027-03-20T10:00:00Z 2027-03-20T10:45:00Z',
  ]);
  expect(read(file).warnings).toEqual([{ kind: 'zoneAssumed', subject: 'Europe/Rome' }]);
});

test('Frab: repeated ids, one id for many people, markup and a missing title lose nothing', () => {
  const event = (title: string, person: string) =>
    `<event id="7"><start>10:00</start><duration>0:30</duration><title>${title}</title>
     <abstract>&lt;p&gt;R&amp;amp;D&lt;/p&gt;</abstract><persons><person id="1">${person}</person></persons></event>`;
  const { talks, speakers } = read(
    frab(
      event('007', 'Ada') + event('', 'Nicol&#242;'),
      '<time_zone_name>Asia/Tokyo</time_zone_name>',
    ),
  );
  expect(talks).toMatchObject([
    {
      title: '007',
      speakers: ['Ada'],
      description: 'R&D',
      startsAt: Date.parse('2027-03-18T01:00Z'),
    },
    { title: '', speakers: ['Nicolò'] },
  ]);
  expect(speakers).toHaveLength(2);
});

test('pretalx: names come as language maps, and a slot with no code is a break', () => {
  const slot = { start: '2027-03-18T10:00:00+01:00', end: '2027-03-18T10:30:00+01:00', room: 1 };
  const file = {
    talks: [{ id: 4, title: { it: 'Pausa' }, ...slot }],
    rooms: [{ id: 1, name: { de: 'Saal', en: 'Hall' } }],
  };
  expect(read(JSON.stringify(file)).talks).toMatchObject([
    { title: 'Pausa', room: 'Hall', isBreak: true },
  ]);
});

test('Sessionize: the grid view is read, and a session with no time is kept', () => {
  const session = {
    id: '1',
    title: 'Soon',
    startsAt: null,
    endsAt: null,
    speakers: [{ id: 'x', name: 'Ada' }],
    room: 'Hall',
  };
  const { talks, warnings } = read(
    JSON.stringify([{ date: '2027-03-18', rooms: [{ name: 'Hall', sessions: [session] }] }]),
  );
  expect(talks).toMatchObject([{ title: 'Soon', startsAt: null, speakers: ['Ada'], room: 'Hall' }]);
  expect(warnings).toEqual([{ kind: 'noTime', subject: 'Soon' }]);
});

test("iCalendar: a fold inside a character, Outlook's zones, durations and floating times", () => {
  const lines = (text: string) => Buffer.from(text.replaceAll('|', '\r\n'), 'latin1');
  const file = lines(
    'BEGIN:VCALENDAR|BEGIN:VTIMEZONE|TZID:India Standard Time|BEGIN:STANDARD|DTSTART:16010101T000000|TZOFFSETFROM:+0530|TZOFFSETTO:+0530|END:STANDARD|END:VTIMEZONE|' +
      'BEGIN:VEVENT|SUMMARY:Caff\xc3| \xa8\\, tea|DTSTART;TZID=India Standard Time:20270318T100000|DURATION:PT45M|END:VEVENT|' +
      'BEGIN:VEVENT|SUMMARY:Off|STATUS:CANCELLED|DTSTART:20270718T100000|DTEND:20270718T090000|END:VEVENT|END:VCALENDAR|',
  );
  expect(read(file).talks).toMatchObject([{ title: 'Caffè, tea' }, { cancelled: true }]);
  expect(times(file)).toEqual([
    '2027-03-18T04:30:00Z 2027-03-18T05:15:00Z',
    '2027-07-18T08:00:00Z 2027-07-18T08:00:00Z',
  ]);
});

test.each([
  ['18/03/2027', '14:30', '15:15'],
  ['3/18/27', '2:30 PM', '3:15 p.m.'],
  ['giovedì 18 marzo 2027', 'ore 14.30', '15.15'],
  ['mar 18 mar 2027', '14,30', '15,15'],
  ['Thursday, March 18th, 2027', '2:30–3:15pm', ''],
  ['18-Mar-27', '14.3', '15:15:00'],
  ['', '2027-03-18T14:30', '18.03.2027 15:15'],
  ['46464', '0.6041667', '0.6354167'],
])('a spreadsheet may say %j from %j to %j', (...cells) => {
  expect(times(`Titolo;Data;Ora inizio;Ora fine\nUno;${cells.join(';')}`)).toEqual([
    '2027-03-18T13:30:00Z 2027-03-18T14:15:00Z',
  ]);
});

test('a date left blank is the one above, and a late talk ends the next day', () => {
  expect(
    times('Day,Time,End,Duration,Title\n2027-03-18,,,,\n,23:00,01:00,,Party\n,9:00,,1h 30m,Yoga'),
  ).toEqual([
    '2027-03-18T22:00:00Z 2027-03-19T00:00:00Z',
    '2027-03-18T08:00:00Z 2027-03-18T09:30:00Z',
  ]);
});

test('dates that could be read either way are never guessed', () => {
  const file = 'Date,Start,End,Title\n03/04/2027,10:00,11:00,One';
  expect(() => read(file)).toThrow('error.ambiguous_dates');
  expect(times(file, answering({ 'date-order': 'mdy' }))[0]).toMatch(/^2027-03-04/);
  expect(times(`${file}\n13/04/2027,10:00,11:00,Two`)[0]).toMatch(/^2027-04-03/);
});

test("a workbook's own dates and times are read, on every sheet, and so are both templates", () => {
  const book = XLSX.utils.book_new();
  for (const day of [46_464, 46_465]) {
    const cells = [
      { t: 'n', v: day, z: 'dd/mm/yyyy' },
      { t: 'n', v: 0.375, z: 'h:mm' },
      { t: 'n', v: 1 / 48, z: 'h:mm' },
      'Talk',
    ];
    XLSX.utils.book_append_sheet(
      book,
      XLSX.utils.aoa_to_sheet([['Date', 'Start', 'Duration', 'Title'], cells]),
    );
  }
  expect(times(XLSX.write(book, { type: 'buffer' }))).toEqual([
    '2027-03-18T08:00:00Z 2027-03-18T08:30:00Z',
    '2027-03-19T08:00:00Z 2027-03-19T08:30:00Z',
  ]);
  for (const rows of Object.values(PROGRAMME_TEMPLATE)) {
    const { talks } = read(rows.map((row) => row.join(',')).join('\n'));
    expect(talks).toMatchObject([
      { speakers: { length: 2 }, track: expect.any(String), sourceId: '1' },
      { isBreak: true },
    ]);
  }
});

test.each([
  ['', 'error.empty_file'],
  ['%PDF-1.7', 'error.not_a_table'],
  ['{"talks": [', 'error.programme_damaged'],
  ['{"guests": []}', 'error.not_a_programme'],
  ['{"talks": []}', 'error.no_talks'],
  ['<schedule><day><room>', 'error.programme_damaged'],
  ['<!DOCTYPE s [<!ENTITY a "b">]><schedule></schedule>', 'error.not_a_programme'],
  ['BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Cut short', 'error.programme_damaged'],
  [frab('<event><date>2027-02-30T10:00:00Z</date></event>'), 'error.bad_talk_time'],
  ['Date,Start,Title\n31/02/2027,10:00,One', 'error.bad_row_time'],
  ['Date,Start,Title\n18 marzo,10:00,One', 'error.bad_row_time'],
  ['Date,Start,Title\n2027-03-18,25:61,One', 'error.bad_row_time'],
  ['Start,Title\n10:00,One', 'error.no_row_date'],
  ['Date,Start,Title\n13/03/2027,10:00,One\n03/14/2027,10:00,Two', 'error.mixed_dates'],
])('%j is refused with its cause', (file, refusal) => {
  expect(() => read(file)).toThrow(refusal);
});

test('a sheet whose headings are not known is read once its columns are named', () => {
  const file = 'Wat,Wanneer\nOpening,2027-03-18 09:00';
  const choices = [
    { heading: 'Wat', use: 'title' },
    { heading: 'Wanneer', use: 'start' },
  ];
  expect(readProgramme(toRead(file), { timezone: 'UTC' }).reading.needsMapping).toBe(true);
  expect(read(file, { choices }).talks).toMatchObject([{ title: 'Opening' }]);
});

test.each(['FREQ=HOURLY', 'FREQ=YEARLY;BYDAY=SU;BYHOUR=1,2,3'])(
  'a time zone whose clocks change by %s is refused',
  (rule) => {
    const file = [
      'BEGIN:VCALENDAR',
      'BEGIN:VTIMEZONE',
      'TZID:Odd',
      'BEGIN:STANDARD',
      'DTSTART:16010101T030000',
      'TZOFFSETFROM:+0200',
      'TZOFFSETTO:+0100',
      `RRULE:${rule}`,
      'END:STANDARD',
      'END:VTIMEZONE',
      'BEGIN:VEVENT',
      'SUMMARY:One',
      'DTSTART;TZID=Odd:20270318T090000',
      'END:VEVENT',
      'END:VCALENDAR',
    ];
    expect(() => read(file.join('\r\n'))).toThrow('error.odd_zone_rules');
  },
);
