import { expect, test } from 'vitest';
import { takePayment } from '#main/station/payments.ts';
import { cashUp } from '#server/door/money/cash-up.ts';
import { endRehearsal, startRehearsal } from '#server/door/roster/check-in/rehearsal.ts';
import { setTypeTerms } from '#server/office/admin/type-terms.ts';
import { dueOn } from '#shared/payments.ts';
import { startStation } from '#support/station.ts';
import { startCongress } from '#support/two-days.ts';

async function withPrice() {
  const { event, typeId } = await startCongress();
  await setTypeTerms(event.hub, { editionId: 1, id: typeId('Full'), days: [], price: 12_000 });
  const ticketId = await event.ticketId('OLIVER-4');
  const cashier = await event.member('desk-supervisor');
  const inBrowser = (amount: number) =>
    event.ask(
      `mutation { takePayment(editionId: 1, ticketId: "${ticketId}", amount: ${amount}, method: card) }`,
      {},
      cashier.token,
    );
  const numbers = async () =>
    (await event.hub.db.selectFrom('payments').select('number').execute()).map((row) => row.number);
  return { event, ticketId, cashier, inBrowser, numbers };
}

test('an offline desk takes a price in parts, and a correction leaves the ticket unpaid again', async () => {
  const { event, ticketId, cashier } = await withPrice();
  const desk = await startStation(event);
  desk.network.become('down');
  const ticket = () => desk.station.roster.require(ticketId);
  const due = () => dueOn(desk.station.roster.setup(), ticket());
  const pay = (amount: number, method: 'cash' | 'card' = 'cash', by = cashier) =>
    takePayment(desk.station, by, { ticketId, amount, method });
  expect(() => pay(5000, 'cash', desk.staff)).toThrow('error.access_denied');
  expect(() => pay(12_001)).toThrow('error.more_than_due');
  pay(5000);
  expect([due(), ticket().status]).toEqual([7000, 'pending']);
  await desk.restart();
  pay(7000, 'card');
  expect([due(), ticket().status]).toEqual([0, 'valid']);
  expect(() => pay(1)).toThrow('error.nothing_due');

  const correction = { ticketId, correctsId: ticket().payments![0]!.id, reason: 'A forged note' };
  takePayment(desk.station, cashier, correction);
  expect([due(), ticket().status]).toEqual([5000, 'pending']);
  expect(() => takePayment(desk.station, cashier, correction)).toThrow('error.already_taken_back');
  expect(ticket().payments!.map(({ number }) => number.slice(-5))).toEqual([
    '-0001',
    '-0002',
    '-0003',
  ]);

  await desk.reconnect();
  expect([due(), ticket().status]).toEqual([5000, 'pending']);
  expect((await cashUp(event.hub, 1)).tills).toMatchObject([
    {
      operator: cashier.email,
      receipts: 2,
      totals: [{ method: 'cash', amount: 0 }, { method: 'card', amount: 7000 }, {}, {}],
      corrections: [
        { amount: -5000, reason: 'A forged note', corrects: ticket().payments![0]!.number },
      ],
    },
  ]);
});

test('desks that both take one payment keep it under different numbers, and the cash-up says so', async () => {
  const { event, ticketId, cashier, inBrowser, numbers } = await withPrice();
  const desks = [await startStation(event), await startStation(event)];
  for (const desk of desks) {
    desk.network.become('down');
    takePayment(desk.station, cashier, { ticketId, amount: 12_000, method: 'cash' });
  }
  await inBrowser(12_000);
  for (const desk of desks) await desk.reconnect();
  expect(new Set(await numbers()).size).toBe(3);
  const { tills, doubles } = await cashUp(event.hub, 1);
  expect([tills.length, doubles.length]).toEqual([3, 3]);
  const door = await startStation(event, { kind: 'door' });
  expect(door.station.roster.require(ticketId).payments).toBeUndefined();
});

test('a rehearsal takes no number and no money, and a restore gives no number twice', async () => {
  const { event, inBrowser, numbers } = await withPrice();
  await startRehearsal(event.hub, 1);
  await inBrowser(12_000);
  await endRehearsal(event.hub, 1);
  const restore = await event.saveBackup();
  expect((await inBrowser(0)).error).toBe('error.invalid_amount');
  await inBrowser(100);
  expect(await numbers()).toEqual(['W1-0001']);
  await restore();
  await inBrowser(100);
  expect(await numbers()).toEqual([expect.stringMatching(/^W1R\w+-0001$/)]);
});
