import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { conferenceDayOf, intoLanes, overlaps } from '#shared/programme.ts';
import { matches, searchable, searchWords } from '#shared/search.ts';

test('however talks overlap, no two are drawn in the same place', async () => {
  const span = fc
    .tuple(fc.nat(40), fc.integer({ min: 1, max: 12 }))
    .map(([startsAt, length]) => ({ startsAt, endsAt: startsAt + length }));
  await fc.assert(
    fc.property(fc.array(span), (spans) => {
      const places = new Map(intoLanes(spans).map(({ item, ...place }) => [item, place]));
      const pairs = overlaps(spans);
      const crossing = spans.flatMap((a, index) =>
        spans.slice(index + 1).filter((b) => a.startsAt < b.endsAt && b.startsAt < a.endsAt),
      );
      expect([places.size, pairs.length]).toEqual([spans.length, crossing.length]);
      for (const [a, b] of pairs) {
        expect(places.get(a)!.lanes).toBe(places.get(b)!.lanes);
        expect(places.get(a)!.lane).not.toBe(places.get(b)!.lane);
      }
    }),
    { seed: 6 },
  );
});

test('a talk in the small hours belongs to the evening before', () => {
  const dayAt = (iso: string) => conferenceDayOf(Date.parse(iso), 'Europe/Rome');
  expect([dayAt('2027-03-19T00:30+01:00'), dayAt('2027-03-19T07:00+01:00')]).toEqual([
    '2027-03-18',
    '2027-03-19',
  ]);
});

test('search is blind to accents, case and order, and finds Chinese inside a run of it', () => {
  const text = searchable('Città intelligenti', '开源软件');
  expect(
    ['INTELL citta', '软件', 'itta'].map((query) => matches(text, searchWords(query))),
  ).toEqual([true, true, false]);
});
