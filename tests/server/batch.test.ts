import { expect, test } from 'vitest';
import { createBatch } from '#main/station/batch.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { readBarcode, renderZpl } from '#support/pictures.ts';
import { startStation } from '#support/station.ts';

async function startBatch() {
  const event = await startHub({
    guests: `${GUESTS}\nAda,Ábaco,,,Full,ADA-00005,paid,\nBo,Zeta,,,Full,BO-000006,paid,`,
  });
  const desk = await startStation(event);
  const admin = await event.member('admin');
  const batch = createBatch(desk.station);
  async function surnamesPrinted() {
    const surnames: unknown[] = [];
    for (const job of desk.zebra.jobs) {
      const code = readBarcode(await renderZpl(job));
      surnames.push(desk.station.roster.identify([code])?.ticket.lastName);
    }
    return surnames;
  }
  return { event, desk, admin, batch, surnamesPrinted, progress: () => batch.progress(admin) };
}

test('a batch prints valid tickets by surname, a check-in goes next, and nobody gets two', async () => {
  const { desk, admin, batch, progress, surnamesPrinted } = await startBatch();
  desk.zebra.fault = 'paper-out';
  await batch.start(admin, null);
  await expect(batch.start(admin, null)).rejects.toThrow('error.batch_running');
  await desk.scan('BO-000006');
  desk.zebra.fault = null;
  await expect
    .poll(progress)
    .toMatchObject({ state: 'finished', total: 4, printed: 3, skipped: 1 });
  expect(await surnamesPrinted()).toEqual(['Ábaco', 'Zeta', 'Rossi', 'Wei']);

  const { ticket } = (await desk.scan('MARIA-01'))!;
  expect(desk.station.roster.require(ticket!.id).badges).toHaveLength(1);
  await expect(batch.start(admin, null)).rejects.toThrow('error.no_badges_to_print');
});

test('cancelling takes back the waiting badge, and a new batch prints it', async () => {
  const { event, desk, admin, batch, progress, surnamesPrinted } = await startBatch();
  await desk.zebra.switchOff();
  await batch.start(admin, null);
  await expect.poll(progress).toMatchObject({ state: 'waiting', name: 'Ada Ábaco' });
  await batch.cancel(admin);
  expect(progress()).toMatchObject({ state: 'cancelled', printed: 0 });
  expect(await batch.count(admin, null)).toBe(4);

  await desk.zebra.switchOn();
  const { ticketTypeId } = desk.station.roster.require(await event.ticketId('ADA-00005'));
  await batch.start(admin, ticketTypeId);
  await expect.poll(progress).toMatchObject({ state: 'finished', printed: 3 });
  expect(await surnamesPrinted()).toEqual(['Ábaco', 'Rossi', 'Zeta']);
});

test('a badge that may not have come out stops the batch, and is not sent again', async () => {
  const { desk, admin, batch, progress } = await startBatch();
  desk.zebra.mishap = 'reset';
  await batch.start(admin, null);
  await expect.poll(progress).toMatchObject({ state: 'unsure', printed: 0, name: 'Ada Ábaco' });
  expect([desk.zebra.started, await batch.count(admin, null)]).toEqual([1, 3]);
});

test('only an admin may work a batch', async () => {
  const { event, batch } = await startBatch();
  const supervisor = await event.member('desk-supervisor');
  await expect(batch.start(supervisor, null)).rejects.toThrow('error.access_denied');
  await expect(batch.count(supervisor, null)).rejects.toThrow('error.access_denied');
  await expect(batch.cancel(supervisor)).rejects.toThrow('error.access_denied');
  expect(() => batch.progress(supervisor)).toThrow('error.access_denied');
});
