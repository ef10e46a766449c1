// Days, pick-ups, groups and badges that were printed ahead.
import { expect, test } from 'vitest';
import { createBatch } from '#main/station/batch.ts';
import { changeTicket, handOverBadges } from '#main/station/ticket-work.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { forReader } from '#server/core/exports/for-reader.ts';
import { chooseSheetBadges } from '#server/door/badges/sheet-badges.ts';
import { exportScans } from '#server/door/roster/check-in/export.ts';
import { pagesOf } from '#server/formats/table/export-table.ts';
import { setTypeTerms } from '#server/office/admin/type-terms.ts';
import type { PrintRange } from '#shared/badge/order.ts';
import { liveBadge } from '#shared/roster.ts';
import { DAY } from '#shared/time.ts';
import { textOf } from '#support/badges.ts';
import { addCheckpoint } from '#support/checkpoints.ts';
import { scanAtKiosk, startStation } from '#support/station.ts';
import { startCongress } from '#support/two-days.ts';

test('a day pass admits on its days alone, and a guest who returns is welcomed and no conflict', async () => {
  const { event, typeId, days } = await startCongress([{ key: 'Giorni', type: 'days' }]);
  await setTypeTerms(event.hub, { editionId: 1, id: typeId('Day'), days: [1] });
  const room = await addCheckpoint(event, { policy: 'after-exit' });
  const desk = await startStation(event);
  desk.network.become('down');
  const atRoom = () => desk.scan({ readings: ['MARIA-01'], checkpointId: room });
  expect(await desk.scan('LI-00002')).toMatchObject({ verdict: 'too-early', validOn: [days[1]] });
  expect(await desk.scan('NOE-0003')).toMatchObject({ verdict: 'admitted', remark: null });
  await desk.scan('MARIA-01');
  await atRoom();

  event.advanceClock(DAY);
  expect(await desk.scan('NOE-0003')).toMatchObject({ verdict: 'too-late', validOn: [days[0]] });
  expect((await desk.scan('LI-00002')).verdict).toBe('admitted');
  expect(await desk.scan('MARIA-01')).toMatchObject({ verdict: 'admitted', remark: 'returning' });
  expect((await desk.scan('MARIA-01')).verdict).toBe('already-used');
  expect((await atRoom()).verdict).toBe('admitted');
  expect(desk.station.roster.require(await event.ticketId('MARIA-01')).badges).toHaveLength(1);
  await desk.reconnect();
  expect((await event.scans()).filter(({ conflict }) => conflict)).toEqual([]);
});

test('an exit says what is wrong with its ticket, also when a browser has to ask twice', async () => {
  const { event } = await startCongress();
  const { token } = await event.member('desk-staff');
  const scan = async (code: string, mode: string, scanId = crypto.randomUUID()) => {
    const call =
      'mutation ($input: DeskScanInput!) { deskScan(editionId: 1, input: $input) { remark } }';
    const { data } = await event.ask(call, { input: { scanId, readings: [code], mode } }, token);
    return data.deskScan.remark;
  };
  await scan('MARIA-01', 'entry');
  const id = crypto.randomUUID();
  expect([
    await scan('MARIA-01', 'exit'),
    await scan('LI-00002', 'exit'),
    await scan('OLIVER-4', 'exit', id),
    await scan('OLIVER-4', 'exit', id),
  ]).toEqual([null, 'no-entry', 'pending', 'pending']);
});

test('a pick-up serves each guest once or once a day, counts its stock, and is not attendance', async () => {
  const { event } = await startCongress();
  const bag = await addCheckpoint(event, { kind: 'pick-up', policy: 'once', capacity: 2 });
  const lunch = await addCheckpoint(event, { kind: 'pick-up', policy: 'once-a-day' });
  const desk = await startStation(event);
  const take = async (checkpointId: number, code: string) => {
    const { verdict, remark } = await desk.scan({ readings: [code], checkpointId });
    return remark ?? verdict;
  };
  expect([await take(bag, 'MARIA-01'), await take(lunch, 'MARIA-01')]).toEqual([
    'handed-over',
    'handed-over',
  ]);
  desk.network.become('down');
  expect([await take(bag, 'MARIA-01'), await take(lunch, 'MARIA-01')]).toEqual(['taken', 'taken']);
  event.advanceClock(DAY);
  expect([await take(bag, 'MARIA-01'), await take(lunch, 'MARIA-01')]).toEqual([
    'taken',
    'handed-over',
  ]);
  expect([await take(bag, 'LI-00002'), await take(bag, 'NOE-0003')]).toEqual([
    'handed-over',
    'none-left',
  ]);

  await desk.reconnect();
  const { token } = await event.member('desk-staff');
  const { data } = await event.ask(
    '{ deskSetup(editionId: 1) { checkpoints { inside } } attendance(editionId: 1) { checkedIn } }',
    {},
    token,
  );
  const counts = [{ inside: null }, { inside: 2 }, { inside: 1 }];
  expect(data).toEqual({ deskSetup: { checkpoints: counts }, attendance: { checkedIn: 0 } });
  expect(desk.overview()).toMatchObject({
    setup: { checkpoints: counts },
    attendance: { checkedIn: 0 },
  });
  expect((await event.scans())[0]).toMatchObject({ direction: 'pick-up', verdict: 'handed-over' });
  const [shown] = await Array.fromAsync(
    pagesOf(forReader(await exportScans(event.hub, 1), 'it', 'UTC')),
  );
  expect(shown?.[0]?.values.Verso).toBe('Ritiro');
});

test("a colleague collects a group's badges offline, and their owners are welcomed when they come", async () => {
  const { event } = await startCongress([{ key: 'Order', type: 'order' }]);
  const gate = await addCheckpoint(event, { kind: 'door' });
  const [desk, door] = [await startStation(event), await startStation(event, { kind: 'door' })];
  desk.network.become('down');
  const { roster } = desk.station;
  expect((await roster.search('Farmalux SpA')).items).toHaveLength(2);
  const group = await roster.groupOf(await event.ticketId('MARIA-01'));
  expect(group.map(({ lastName }) => lastName)).toEqual(['Rossi', 'Wei', 'Pratolungo']);
  const request = {
    ticketIds: group.map(({ id }) => id),
    collectedBy: 'Maria Rossi',
    prints: true,
  };
  const handOver = (more = {}) => handOverBadges(desk.station, desk.staff, { ...request, ...more });
  expect(() => handOver({ prints: false })).toThrow('error.hand_over_unprinted');
  handOver();
  expect(handOver).toThrow('error.badge_collected');
  expect(desk.overview().attendance.checkedIn).toBe(0);
  expect(await desk.scan('NOE-0003')).toMatchObject({
    verdict: 'admitted',
    badgeNews: 'collected',
  });

  await desk.reconnect();
  const { code } = liveBadge(roster.require(group[1]!.id))!;
  expect((await door.scan({ readings: [code], checkpointId: gate })).verdict).toBe('admitted');
  await door.settle();
  expect((await event.scans()).map(({ conflict }) => conflict)).toEqual([false, false]);
  expect(await event.hub.db.selectFrom('badges').select('code').execute()).toHaveLength(3);
});

test('a browser hands over all of a group or none of it', async () => {
  const { event } = await startCongress();
  const { token } = await event.member('desk-staff');
  const handOver = async (...codes: string[]) =>
    event.ask(
      `mutation ($ids: [ID!]!) {
        handOverBadges(editionId: 1, ticketIds: $ids, collectedBy: "Ada", prints: true) { badge } }`,
      { ids: await Promise.all(codes.map((code) => event.ticketId(code))) },
      token,
    );
  expect((await handOver('MARIA-01', 'OLIVER-4')).error).toBe('error.hand_over_invalid');
  expect((await handOver('MARIA-01', 'LI-00002')).data.handOverBadges).toHaveLength(2);
});

test('a badge that was printed ahead is taken from the tray, unless its text has changed', async () => {
  const { event } = await startCongress();
  const [desk, kiosk] = [await startStation(event), await startStation(event, { kind: 'kiosk' })];
  const [admin, batch] = [await event.member('admin'), createBatch(desk.station)];
  await batch.start(admin, null);
  await expect.poll(() => batch.progress(admin)?.state).toBe('finished');
  const ticketId = await event.ticketId('LI-00002');
  const old = liveBadge(desk.station.roster.require(ticketId))!.code;
  const correct = (id: string) =>
    changeTicket(desk.station, desk.staff, {
      ticketId: id,
      purpose: 'correction',
      changes: { company: 'Altro' },
    });
  correct(ticketId);
  expect((await desk.scan('LI-00002')).badgeNews).toBe('reprinted');
  expect((await desk.scan(old)).verdict).toBe('revoked');
  const maria = correct(await event.ticketId('MARIA-01'));
  await desk.settle();
  await kiosk.settle();
  expect(await scanAtKiosk(kiosk.station, ['NOE-0003'])).toMatchObject({
    badgeNews: 'in-tray',
    jobId: null,
  });
  expect(await scanAtKiosk(kiosk.station, ['MARIA-01'])).toMatchObject({ badgeNews: 'reprinted' });
  await kiosk.settle();
  await desk.settle();
  expect((await desk.scan(liveBadge(maria)!.code)).verdict).toBe('revoked');
});

test('a batch and a PDF take the same range of surnames, selection or first few', async () => {
  const { event } = await startCongress();
  const [desk, admin] = [await startStation(event), await event.member('admin')];
  const rules = await loadEditionRules(event.hub.db, 1);
  const ticketIds = [await event.ticketId('LI-00002'), await event.ticketId('OLIVER-4')];
  for (const [range, surnames] of [
    [{ to: 'R' }, ['Pratolungo', 'Rossi']],
    [{ from: 's' }, ['Wei']],
    [{ from: 'Ro', limit: 1 }, ['Rossi']],
    [{ ticketIds }, ['Wei']],
  ] satisfies [PrintRange, string[]][]) {
    const request = { paper: 'a4', byTicketType: false, includePrinted: false, ...range } as const;
    const { badges, leftOut } = await chooseSheetBadges(event.hub.db, rules, request);
    expect([badges.map(({ content }) => content.fields.lastName), leftOut]).toEqual([surnames, 0]);
    expect(await createBatch(desk.station).count(admin, null, range)).toBe(surnames.length);
  }
});

test('the paper list goes from A to Z, says who may not come in, and holds no code', async () => {
  const { event } = await startCongress([{ key: 'Giorni', type: 'days' }]);
  const headers = { authorization: `Bearer ${(await event.member('admin')).token}` };
  const pdf = await (
    await fetch(`${event.origin}/v1/editions/1/paper-list`, { headers })
  ).arrayBuffer();
  const text = textOf(pdf);
  expect(text.match(/\w+(?=, )/g)).toEqual([
    'tickets',
    'Placeholder',
    'Pratolungo',
    'Rossi',
    'Wei',
  ]);
  expect(text).toContain('PENDING');
  expect(text).not.toContain('MARIA-01');
});
