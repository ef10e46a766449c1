import { expect, test } from 'vitest';
import { crashRepeatedly } from '#support/crashes.ts';
import { scratchFolder } from '#support/folders.ts';

test('killing the station and the hub at random loses and doubles no check-in and no badge', async () => {
  const damage = await crashRepeatedly(scratchFolder(), 5, 1);
  expect(damage).toMatchObject({ lost: 0, doubled: 0, printedTwice: 0, dropped: 0 });
  expect(damage.shown).toBeGreaterThan(5);
});
