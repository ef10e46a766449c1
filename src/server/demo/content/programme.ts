import { Readable } from 'node:stream';
import type { Hub } from '#server/platform/hub.ts';
import { DAY, dayOf, DEFAULT_TIME_ZONE } from '#shared/time.ts';
import { changeProgramme } from '#server/app/programme/changes.ts';
import { uploadImport } from '#server/core/imports/frame.ts';
import { importProgramme } from '#server/app/programme/import.ts';

const SPEAKERS = [
  'Tobias Musterwald',
  'Ilaria Fintabella',
  'Kwame Samplewright',
  'Noor Inventata',
  'Bruno Segnaposto',
  'Mei Placeholder',
  'Anouk Voorbeeld',
];
const TRACKS: [name: string, colour: string, titles: string[]][] = [
  [
    'Keynotes',
    '#3b4fd8',
    [
      'Welcome to a conference that does not exist',
      'What the queue taught us',
      'Small tools, long lives',
      'The next ten years of nearly everything',
      'Designing for the worst day',
      'In praise of boring software',
      'What we got wrong',
      'Closing thoughts',
    ],
  ],
  [
    'Engineering',
    '#0f766e',
    [
      'Databases that fit in a pocket',
      'Offline first, really',
      'Clocks and other liars',
      'Testing by pulling the plug',
      'A gentle tour of consensus',
      'Printers: a love story',
      'Search without a search server',
      'Migrations nobody notices',
    ],
  ],
  [
    'Design',
    '#b45309',
    [
      'Città leggibili: segnaletica per tutti',
      'Forms that forgive',
      'Scrivere errori che aiutano',
      'Type at one metre',
      'Colour is never enough',
      'Prototipi di carta',
      'Waiting, designed',
      'Accessibilità dal primo giorno',
    ],
  ],
];
const SLOTS = ['09:30-10:30', '11:00-12:30', '14:00-15:45', '16:15-18:00'];
const BREAKS = [
  ['10:30-11:00', 'Coffee'],
  ['12:30-14:00', 'Lunch'],
  ['15:45-16:15', 'Tea'],
  ['18:00-23:30', 'Evening on the terrace'],
];
const ABOUT =
  'An invented talk, to show how a real one looks. It has a story, three mistakes worth avoiding, and time for questions.';

/** Two days, starting today. Called again, it moves the same talks to the new dates. */
export async function inventProgramme(hub: Hub, editionId: number): Promise<void> {
  const doors = await hub.db
    .selectFrom('checkpoints')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .where('kind', '=', 'room')
    .orderBy('id')
    .execute();
  const rooms = [...doors.map(({ name }) => name), 'Atelier', 'Studio', 'Loggia'];
  const rows = [0, 1].flatMap((day) => {
    const date = dayOf(hub.clock() + day * DAY, DEFAULT_TIME_ZONE);
    const talks = TRACKS.flatMap(([track, , titles], column) =>
      SLOTS.map((time, slot) => {
        const title = titles[day * SLOTS.length + slot] ?? '';
        const speaker = SPEAKERS[(day * 4 + slot * 3 + column) % SPEAKERS.length];
        const language = / (per|che|di|dal) /.test(title) ? 'it' : 'en';
        return [title, date, time, rooms[column], speaker, track, language, '', ABOUT];
      }),
    );
    return [
      ...talks,
      ...BREAKS.map(([time, title]) => [title, date, time, '', '', '', '', 'Break', '']),
    ];
  });
  const csv = [
    'ID;Title;Date;Time;Room;Speakers;Track;Language;Type;Description',
    ...rows.map((row, index) => [index + 1, ...row].join(';')),
  ].join('\n');
  const uploadId = await uploadImport(
    hub,
    editionId,
    'programme',
    Readable.from([Buffer.from(csv)]),
  );
  const { added } = await importProgramme(hub, editionId, {
    uploadId,
    dryRun: false,
    keepMissing: true,
    answers: [{ question: 'same-talk', answer: 'same-talk' }],
  });
  if (added < rows.length) return;

  await changeProgramme(hub, editionId, async ({ db }) => {
    for (const { id, name } of doors)
      await db.updateTable('rooms').set({ checkpointId: id }).where('name', '=', name).execute();
    for (const [name, colour] of TRACKS)
      await db.updateTable('tracks').set({ colour }).where('name', '=', name).execute();
    await db
      .updateTable('speakers')
      .set({
        headline: 'Esempio Labs',
        biography: 'An invented speaker, who has given many invented talks.',
      })
      .execute();
    const accountOf = (email: string): Promise<{ id: number }> =>
      db.selectFrom('accounts').select('id').where('email', '=', email).executeTakeFirstOrThrow();
    const [speaker, attendee] = [
      await accountOf('speaker@example.com'),
      await accountOf('attendee@example.com'),
    ];
    await db
      .updateTable('speakers')
      .set({ accountId: speaker.id })
      .where('name', '=', SPEAKERS[0] ?? '')
      .execute();
    const talks = await db
      .selectFrom('talks')
      .select('id')
      .where('isBreak', '=', 0)
      .orderBy('id')
      .execute();
    const saved = talks.filter((_talk, index) => index % 5 === 0);
    await db
      .insertInto('savedTalks')
      .values(saved.map(({ id }) => ({ accountId: attendee.id, talkId: id })))
      .execute();
  });
}
