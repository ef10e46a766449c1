import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planImport } from '#server/app/programme/import-plan.ts';
import type { FileTalk } from '#server/formats/programme/read-programme.ts';
import { DAY, HOUR } from '#shared/time.ts';

const NINE = Date.parse('2027-03-18T09:00Z');
const TITLES = ['Lunch', 'Opening keynote', 'Day two keynote', 'Labels', 'Queues', 'Workshop'];

/** Its description says which talk it really is, which the matching never reads. */
const talkOf = (who: number, day: number, title: number, hasSpeaker: boolean): FileTalk => ({
  sourceId: null,
  title: TITLES[title]!,
  description: String(who),
  room: `Room ${who % 2}`,
  track: null,
  language: null,
  startsAt: NINE + day * DAY + Math.floor((who % 100) / 2) * HOUR,
  endsAt: NINE + day * DAY + 12 * HOUR,
  speakers: hasSpeaker ? [`Speaker ${who}`] : [],
  streamUrl: null,
  isBreak: false,
  cancelled: false,
});

const numbered = (talks: FileTalk[], hasIds: boolean) =>
  talks.map((talk, row) => ({ ...talk, sourceId: hasIds ? String(row + 1) : null }));

function plan(before: FileTalk[], talks: FileTalk[], isPart: boolean) {
  const stored = before.map((talk, id) => ({ ...talk, id, imported: talk }));
  const asked: string[] = [];
  const planned = planImport(
    { talks, speakers: [] },
    { talks: stored, removed: [], renamed: [] },
    { isPart, timezone: 'UTC' },
    ({ subject = '' }) => (asked.push(subject), null),
  );
  return { asked, talks: planned.talks.slice(0, talks.length) };
}

const dayOfTalks = (day: number) =>
  fc
    .uniqueArray(fc.tuple(fc.nat(TITLES.length - 1), fc.boolean()), {
      minLength: 1,
      selector: ([title]) => title,
    })
    .map((rows) => rows.map(([title, spoken], at) => talkOf(100 * day + at, day, title, spoken)));
const RUNS = { seed: 25, numRuns: 300 };

test('another day’s file, with the same titles and ids, changes no talk of the first', async () => {
  await fc.assert(
    fc.property(dayOfTalks(0), dayOfTalks(1), fc.boolean(), (first, second, hasIds) => {
      const { talks } = plan(numbered(first, hasIds), numbered(second, hasIds), true);
      expect(talks.filter(({ before }) => before)).toEqual([]);
    }),
    RUNS,
  );
});

const EDITS: ((talk: FileTalk) => FileTalk[])[] = [
  (talk) => [talk],
  () => [],
  (talk) => [{ ...talk, startsAt: talk.startsAt! + HOUR / 4 }],
  (talk) => [{ ...talk, room: 'Annex' }],
  (talk) => [{ ...talk, title: `Renamed ${talk.description}` }],
  (talk) => [{ ...talk, speakers: [...talk.speakers, `Guest ${talk.description}`] }],
  (talk) => [{ ...talk, title: 'Stand-in', speakers: ['Somebody Else'], description: 'new' }],
];

test('over edits, reorderings and renumberings, no talk becomes another or is doubled unasked', async () => {
  const changes = fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(20)), {
    minLength: 12,
    maxLength: 12,
  });
  await fc.assert(
    fc.property(
      dayOfTalks(0),
      dayOfTalks(1),
      changes,
      fc.boolean(),
      (first, second, edits, hasIds) => {
        const before = [...first, ...second];
        const after = before
          .flatMap((talk, at) =>
            EDITS[edits[at]![0]]!(talk).map((one) => ({ one, place: edits[at]![1] })),
          )
          .toSorted((a, b) => a.place - b.place)
          .map(({ one }) => one);
        const { talks, asked } = plan(numbered(before, hasIds), numbered(after, hasIds), false);
        const turned = talks.filter(
          ({ before: known, imported }) => known && known.description !== imported.description,
        );
        const doubled = talks.filter(
          ({ before: known, imported }, row) =>
            !known && imported.description !== 'new' && !asked.includes(String(row + 1)),
        );
        expect({ turned, doubled }).toEqual({ turned: [], doubled: [] });
      },
    ),
    RUNS,
  );
});
