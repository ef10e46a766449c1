import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { readProgramme } from '#server/formats/programme/read-programme.ts';
import { writeCalendar } from '#server/formats/write-calendar.ts';
import { writeVcards } from '#server/formats/write-vcards.ts';
import { PROGRAMME_TEMPLATE } from '#shared/programme-import.ts';
import { dayOf, toIso } from '#shared/time.ts';
import { ROOT } from '#support/folders.ts';
import { CORPUS_PROGRAMMES } from '#support/programme.ts';
import { answering, toRead } from '#support/reading.ts';

const read = (file: string | Buffer, { timezone = 'Europe/Rome', ...corrections } = {}) =>
  readProgramme(toRead(file, corrections), { timezone }, (programme) => programme).content;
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
  expect(readProgramme(toRead(file), { timezone: 'UTC' }, () => null).reading.needsMapping).toBe(
    true,
  );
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

const fixture = (name: string) => readFileSync(join(ROOT, 'tests/fixtures/programmes', name));
const EXPECTED = JSON.parse(String(fixture('expected.json')));

test.each(Object.keys(EXPECTED))('%s gives its talks', (name) => {
  const { rows, tickets = rows.length, partial } = EXPECTED[name];
  const talks = read(fixture(name)).talks.map((talk) => ({
    ...talk,
    start: short(talk.startsAt)?.toString().slice(0, 16),
    end: short(talk.endsAt)?.toString().slice(0, 16),
  }));
  expect(partial ? talks.slice(0, tickets) : talks).toMatchObject(rows ?? { length: tickets });
});

const series = (lines: string, more = '') =>
  `BEGIN:VCALENDAR|BEGIN:VEVENT|UID:a|SUMMARY:Yoga|DTSTART;TZID=W. Europe Standard Time:20270327T090000|DURATION:PT1H|${lines}|END:VEVENT|${more}END:VCALENDAR`.replaceAll(
    '|',
    '\r\n',
  );

test.each([
  ['RRULE:FREQ=DAILY;UNTIL=20270329T070000Z', '27T08 28T07 29T07'],
  ['RRULE:FREQ=DAILY;COUNT=4|EXDATE:20270328T070000Z|EXDATE;VALUE=DATE:20270329', '27T08 30T07'],
  ['RRULE:FREQ=WEEKLY;BYDAY=SA,MO;UNTIL=20270329', '27T08 29T07'],
  ['RDATE:20270330T100000Z,20270331T100000Z', '27T08 30T10 31T10'],
])('a calendar’s %s keeps its hour when the clocks change', (lines, expected) => {
  expect(
    times(series(lines))
      .map((span) => span.slice(8, 13))
      .join(' '),
  ).toBe(expected);
  expect(read(series(lines)).warnings).toEqual([]);
});

test('a rule with no end stops with the programme, and one that never comes round is not followed', () => {
  const closing = 'BEGIN:VEVENT|SUMMARY:Closing|DTSTART:20270329T150000Z|DURATION:PT1H|END:VEVENT|';
  expect(read(series('RRULE:FREQ=DAILY', closing)).talks).toHaveLength(4);
  for (const rule of ['DAILY;INTERVAL=7;BYDAY=MO', 'DAILY;BYMONTH=2;BYMONTHDAY=30'])
    expect(read(series(`RRULE:FREQ=${rule};COUNT=3`))).toMatchObject({
      talks: { length: 1 },
      warnings: [{ kind: 'repeats' }],
    });
});

test('a talk with a time that cannot be read stops no other, and lends its day to none', () => {
  const sheet =
    'Date,Start,End,Title\n2027-03-18,9:00,10:00,Good\nsoon,9:00,10:00,Bad\n,11:00,12:00,Under';
  expect(read(sheet).talks.map(({ timeUnread }) => timeUnread)).toEqual([undefined, true, true]);
  const events =
    '<event><date>2027-02-30T10:00:00Z</date><title>Bad</title></event><event><start>9:00</start></event>';
  expect(read(frab(events)).warnings).toContainEqual({ kind: 'badTime', subject: 'Bad' });
});

test('a grid’s merged cells are one talk, across the rooms or down the hours, on a sheet for each day', () => {
  const book = XLSX.utils.book_new();
  const sheet = XLSX.utils.aoa_to_sheet([
    ['', 'Room A', 'Room B'],
    ['9:00', 'Welcome', ''],
    ['9:30', 'Workshop\nAda Prova e Bo Due', 'Short'],
    ['10:00', '', 'Coffee break'],
    ['10:30', '', ''],
  ]);
  sheet['!merges'] = ['B2:C2', 'B3:B4'].map((range) => XLSX.utils.decode_range(range));
  XLSX.utils.book_append_sheet(book, sheet, 'Thu 18 March 2027');
  const file = XLSX.write(book, { type: 'buffer' });
  expect(read(file).talks).toMatchObject([
    { title: 'Welcome', room: null },
    { title: 'Workshop', room: 'Room A', speakers: ['Ada Prova', 'Bo Due'] },
    { title: 'Short', room: 'Room B' },
    { isBreak: true },
  ]);
  expect(times(file)[1]).toBe('2027-03-18T08:30:00Z 2027-03-18T09:30:00Z');
});

test('columns that may not be rooms are taken for them only on the organiser’s word', () => {
  const file = '18 marzo 2027;;\nOrario;Dante;Leonardo\n9:00-10:00;Uno;Due\n';
  expect(read(file).talks).toEqual([]);
  expect(read(file, answering({ grid: 'rooms' })).talks).toMatchObject([{ room: 'Dante' }, {}]);
  expect(() => read('Orario;Sala A;Sala B\n9:00;Uno;Due\n')).toThrow('error.no_grid_date');
});

test('calendars and vCards have lines of at most 75 octets, and escape a semicolon', () => {
  const long = `a;b ${'x'.repeat(200)} ${'è😀'.repeat(60)}`;
  const entry = { key: 'a', revision: 0, title: long, description: long, place: null };
  const calendar = writeCalendar({ name: 'N', host: 'h', now: 0 }, [
    { ...entry, startsAt: 1e12, endsAt: 1e12, cancelled: false },
  ]);
  const card = writeVcards([
    { firstName: 'A;a', lastName: 'B', company: 'C;c', role: 'R;r', email: null, note: long },
  ]);
  const lengths = (calendar + card).split('\r\n').map((line) => Buffer.byteLength(line));
  expect(Math.max(...lengths)).toBe(75);
  expect(read(calendar).talks[0]?.title).toBe(long);
  for (const line of ['FN:A\\;a B', 'N:B;A\\;a;;;', 'ORG:C\\;c', 'TITLE:R\\;r'])
    expect(card).toContain(line);
});

test('a file’s own date, a column of remarks and a closing total are no part of the programme', () => {
  const grid =
    'Giovedì 18 marzo 2027\nEsportato il 2026-12-01\nOra;Sala A;Sala B;Note\n9:00-10:00;Uno;Due;ok\n';
  expect(times(grid)).toEqual(Array(2).fill('2027-03-18T08:00:00Z 2027-03-18T09:00:00Z'));
  expect(times('ID,Title,Start,Duration\n1,Uno,2027-03-18 9:00,45.0\nTotal,,,45\n')).toEqual([
    '2027-03-18T08:00:00Z 2027-03-18T08:45:00Z',
  ]);
});
