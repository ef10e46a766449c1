import { expect, test } from 'vitest';
import { startHub } from '#support/hub.ts';

const list = (ada: string, bo: string) =>
  `First name,Barcode,Sharing with exhibitors\nAda,ADA-0001,${ada}\nBo,BO-00002,${bo}`;

test('a guest list sets consent to be scanned, and the same list again undoes no withdrawal', async () => {
  const event = await startHub({ guests: list('Sì', 'perhaps') });
  const { db } = event.hub;
  const consents = async () =>
    (await db.selectFrom('tickets').select('sharesDetails').orderBy('code').execute()).map(
      ({ sharesDetails }) => sharesDetails,
    );
  expect(await consents()).toEqual([1, 0]);
  await db.updateTable('tickets').set({ sharesDetails: 0 }).execute();
  await event.importFile(list('yes', 'yes'));
  expect(await consents()).toEqual([0, 1]);
  await event.importFile(list('yes', 'no'));
  expect(await consents()).toEqual([0, 0]);
});
