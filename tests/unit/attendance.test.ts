// Hours against a count that walks through every minute, on nights when the clocks change.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CourseRules } from '#shared/attendance/course.ts';
import { hoursIn } from '#shared/attendance/hours.ts';
import { visitsOf, type Crossing } from '#shared/attendance/visits.ts';
import { MINUTE } from '#shared/time.ts';

const checkpoints = [
  { id: 1, kind: 'registration' as const },
  { id: 2, kind: 'room' as const },
  { id: 3, kind: 'room' as const },
];
const venue = { checkpoints, timezone: 'Europe/Rome' };

/** Three days from a midnight in Rome, and the minutes at which the next two begin. */
const WEEKENDS = [
  { start: Date.parse('2026-03-28T00:00+01:00'), midnights: [24 * 60, 47 * 60] },
  { start: Date.parse('2026-10-24T00:00+02:00'), midnights: [24 * 60, 49 * 60] },
];
const MINUTES = 70 * 60;
const minute = fc.integer({ min: 0, max: MINUTES / 10 }).map((tens) => tens * 10);

const rules = (more: Partial<CourseRules>): CourseRules => ({
  name: 'Course',
  checkpointIds: [2],
  periods: [],
  threshold: 50,
  graceMinutes: 0,
  credits: 1,
  creditsPer: 'course',
  missingExit: 'nothing',
  ...more,
});

test('hours do not depend on the order of upload, on repeats or on a change of daylight time', async () => {
  const step = fc.record({
    minute,
    checkpointId: fc.constantFrom(1, 2, 2, 2, 3),
    direction: fc.constantFrom('entry' as const, 'exit' as const),
  });
  const holds = fc.property(
    fc.constantFrom(...WEEKENDS),
    fc.uniqueArray(step, { selector: (one) => one.minute, minLength: 8, maxLength: 30 }),
    fc.array(fc.tuple(minute, fc.integer({ min: 10, max: 900 })), { minLength: 1, maxLength: 6 }),
    fc.array(fc.nat()),
    ({ start, midnights }, steps, spans, repeated) => {
      let [expected, pending, inside] = [0, 0, false];
      for (let now = 0; now <= MINUTES; now += 1) {
        if (midnights.includes(now)) [pending, inside] = [0, false];
        const { checkpointId, direction } = steps.find((one) => one.minute === now) ?? {};
        if (checkpointId === 2 && direction === 'entry') inside = true;
        if (
          (checkpointId === 2 && direction === 'exit') ||
          (checkpointId === 3 && direction === 'entry')
        )
          [expected, pending, inside] = [expected + pending, 0, false];
        if (inside && spans.some(([from, length]) => now >= from && now < from + length))
          pending += 1;
      }

      const scans = steps.map((one, nth): Crossing => ({
        ...one,
        scanId: `${nth}`,
        at: start + one.minute * MINUTE,
      }));
      const again = repeated
        .map((nth) => scans[nth % scans.length]!)
        .map((one, nth) => (nth % 2 ? one : { ...one, scanId: `again ${nth}` }));
      const periods = spans.map(([from, length]) => ({
        from: start + from * MINUTE,
        until: start + (from + length) * MINUTE,
      }));
      const hoursOf = hoursIn(rules({ periods }), venue.timezone, start + 2 * MINUTES * MINUTE);
      const hours = hoursOf(visitsOf(scans, venue));
      expect(hours.minutes).toBe(expected);
      expect(hours.minutes).toBeLessThanOrEqual(hours.total);
      expect(hoursOf(visitsOf([...again, ...scans.toReversed()], venue))).toEqual(hours);
    },
  );
  await fc.assert(holds, { seed: 20, numRuns: 300 });
});

const at = (time: string) => Date.parse(`2026-06-01T${time}+02:00`);
const periods = [
  { from: at('09:00'), until: at('12:00') },
  { from: at('13:00'), until: at('15:00') },
];

test.each([
  // In, out, now, the rule for a missing exit.
  [
    '09:00',
    null,
    '10:00',
    'nothing',
    { minutes: 0, minutesSoFar: 60, standing: 'on-track', missingExit: false },
  ],
  ['09:20', null, '10:00', 'nothing', { minutesSoFar: 40, standing: 'behind' }],
  ['09:31', null, '10:00', 'nothing', { standing: 'short' }],
  [
    '09:00',
    null,
    '16:00',
    'nothing',
    { minutes: 0, standing: 'short', missingExit: true, credits: 0 },
  ],
  ['09:00', null, '16:00', 'period', { minutes: 180, missingExit: true }],
  [
    '09:30',
    '15:30',
    '16:00',
    'nothing',
    { minutes: 270, needed: 270, standing: 'qualified', credits: 1 },
  ],
  ['15:10', null, '16:00', 'period', { minutes: 0, missingExit: false }],
] as const)(
  'in at %s and out at %s, seen at %s, where no exit counts %s',
  (entry, exit, now, missingExit, expected) => {
    const scans: Crossing[] = [
      { scanId: 'in', at: at(entry), checkpointId: 2, direction: 'entry' },
    ];
    if (exit) scans.push({ scanId: 'out', at: at(exit), checkpointId: 2, direction: 'exit' });
    expect(
      hoursIn(
        rules({ periods, threshold: 90, missingExit }),
        venue.timezone,
        at(now),
      )(visitsOf(scans, venue)),
    ).toMatchObject(expected);
  },
);
