import { expect, test } from 'vitest';
import { changeRosterWithOthers } from '#server/door/roster/check-in/group-commit.ts';
import { GUESTS, startHub } from '#support/hub.ts';

test('writes that share a commit stand or fall alone', async () => {
  const event = await startHub({ guests: GUESTS });
  const note = (code: string, fails = false) =>
    changeRosterWithOthers(event.hub, event.editionId, async ({ db }) => {
      await db.updateTable('tickets').set({ note: 'Noted' }).where('code', '=', code).execute();
      if (fails) await db.updateTable('tickets').set({ editionId: 99 }).execute();
      return db;
    });
  const [first, second, third] = await Promise.allSettled([
    note('MARIA-01'),
    note('LI-00002', true),
    note('NOE-0003'),
  ]);
  expect([first.status, second.status]).toEqual(['fulfilled', 'rejected']);
  const transactionOf = (result: object) => (result as { value: unknown }).value;
  expect(transactionOf(third)).toBe(transactionOf(first));
  const noted = event.hub.db.selectFrom('tickets').select('code').where('note', '=', 'Noted');
  expect(await noted.orderBy('code').execute()).toEqual([
    { code: 'MARIA-01' },
    { code: 'NOE-0003' },
  ]);
});
