import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scanAtDesk, undoAtDesk } from '#main/station/desk.ts';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { newRecordId } from '#shared/codes.ts';
import { LIMITS } from '#shared/limits.ts';
import { MINUTE, SECOND, toIso } from '#shared/time.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { held } from '#support/review.ts';
import { scanAtKiosk, startStation } from '#support/station.ts';

async function oneDesk() {
  const event = await startHub({ guests: GUESTS });
  return { event, desk: await startStation(event) };
}

test('a scan is admitted at the station, printed once and recorded on the hub', async () => {
  const { event, desk } = await oneDesk();
  expect(await desk.scan('LI-00002')).toMatchObject({
    verdict: 'admitted',
    ticket: { note: 'Needs a microphone', hasBadge: true },
  });
  expect(await desk.scan('LI-00002')).toMatchObject({
    verdict: 'already-used',
    earlierEntry: { checkpoint: 'Registration', station: 'Desk 1' },
  });
  await desk.settle();
  await expect
    .poll(() => desk.status().lastPrinted)
    .toMatchObject({ name: 'Li Wei', state: 'confirmed' });
  expect([desk.zebra.started, desk.status().jobs]).toEqual([1, []]);
  expect(desk.overview().attendance).toEqual({ expected: 2, checkedIn: 1 });
  expect(await event.scans()).toMatchObject([
    { verdict: 'admitted', station: 'Desk 1', operator: desk.staff.email },
    { verdict: 'already-used' },
  ]);
});

test('a code that the reader repeats within three seconds is no scan at all', async () => {
  const { event, desk } = await oneDesk();
  const read = async (code: string) =>
    (await scanAtDesk(desk.station, desk.staff, { readings: [code] }))?.verdict;
  expect(await Promise.all([read('MARIA-01'), read('MARIA-01'), read('LI-00002')])).toEqual([
    'admitted',
    undefined,
    'admitted',
  ]);
  event.advanceClock(3 * SECOND);
  expect(await read('LI-00002')).toBe('already-used');
});

test('of two connected desks that scan one ticket at the same instant, exactly one admits', async () => {
  const codes = Array.from({ length: 10 }, (_, row) => `CODE-${row}`);
  const event = await startHub({ guests: `Code\n${codes.join('\n')}` });
  const options = { autoPrint: 'never', hubPatienceMs: MINUTE } as const;
  const desks = [await startStation(event, options), await startStation(event, options)];
  for (const code of codes) {
    const verdicts = (await Promise.all(desks.map((desk) => desk.scan(code)))).map(
      ({ verdict }) => verdict,
    );
    expect(verdicts.toSorted()).toEqual(['admitted', 'already-used']);
  }
});

test('an import reaches a station by itself, page after page', async () => {
  const { event, desk } = await oneDesk();
  const rows = LIMITS.rosterPage * 2 + 1;
  await event.importFile(
    `Name\n${Array.from({ length: rows }, (_, row) => `Guest N${row}x`).join('\n')}`,
  );
  await expect.poll(() => desk.overview().attendance.expected).toBe(rows + 2);
  await desk.restart();
  expect((await desk.station.roster.search(`n${rows - 1}x`)).items).toMatchObject([
    { lastName: `N${rows - 1}x` },
  ]);
});

describe.each(['down', 'hanging', 'garbage'] as const)('while the hub is %s', (condition) => {
  test('scans, search, undo and printing go on across a restart, and all is uploaded later', async () => {
    const { event, desk } = await oneDesk();
    desk.network.become(condition);
    expect((await desk.scan('MARIA-01')).verdict).toBe('admitted');
    expect(desk.status()).toMatchObject({ online: false, unsent: 2 });
    await expect.poll(() => desk.status().lastPrinted?.name).toBe('Maria Rossi');

    await desk.restart();
    expect((await desk.scan('MARIA-01')).verdict).toBe('already-used');
    const [li] = (await desk.station.roster.search('wei li')).items;
    const { scanId } = await desk.scan({ ticketId: li!.id });
    undoAtDesk(desk.station, desk.staff, { ticketId: li!.id, scanId });

    await desk.reconnect();
    expect(desk.status().online).toBe(true);
    expect(await event.scans()).toMatchObject([
      { verdict: 'admitted', undone: false },
      { verdict: 'already-used' },
      { code: 'LI-00002', undone: true },
    ]);
  });
});

test('two cut-off desks that admit one ticket both keep their entry, and the later is a conflict', async () => {
  const { event, desk: first } = await oneDesk();
  const second = await startStation(event);
  for (const desk of [first, second]) {
    desk.network.become('down');
    event.advanceClock(SECOND);
    expect((await desk.scan('MARIA-01')).verdict).toBe('admitted');
  }
  for (const desk of [second, first]) {
    desk.network.become('fine');
    await desk.settle();
  }
  expect(await event.scans()).toMatchObject([
    { station: 'Desk 1', conflict: false },
    { station: 'Desk 2', conflict: true },
  ]);
});

test('the hub refused and its answer was lost: the entry that the station showed stands, as a conflict', async () => {
  const { event, desk } = await oneDesk();
  desk.network.become('lose-replies');
  await editTicket(event.hub, CONSOLE, 1, {
    ticketId: await event.ticketId('MARIA-01'),
    status: 'cancelled',
  });
  expect((await desk.scan('MARIA-01')).verdict).toBe('admitted');
  await expect.poll(event.scans).toHaveLength(1);
  await desk.reconnect();
  expect(await event.scans()).toMatchObject([{ verdict: 'admitted', conflict: true }]);
});

test('the hub admitted and its answer was lost: the refusal that the station showed frees the ticket', async () => {
  const { event, desk } = await oneDesk();
  desk.network.become('lose-replies');
  await editTicket(event.hub, CONSOLE, 1, {
    ticketId: await event.ticketId('OLIVER-4'),
    status: 'valid',
  });
  expect((await desk.scan('OLIVER-4')).verdict).toBe('pending');
  await expect.poll(event.scans).toHaveLength(1);
  await desk.reconnect();
  expect((await desk.scan('OLIVER-4')).verdict).toBe('admitted');
});

test('the hub admitted and the station died before showing it: after a restart the ticket is free', async () => {
  const { event, desk } = await oneDesk();
  const scan = {
    id: newRecordId(),
    at: event.clock(),
    operatorId: null,
    code: 'MARIA-01',
    checkpointId: 1,
    direction: 'entry',
  } as const;
  desk.station.journal.logScan(scan);
  await desk.station.hub.reserveScan(
    {
      scanId: scan.id,
      at: toIso(scan.at),
      checkpointId: 1,
      direction: 'entry',
      readings: [scan.code],
    },
    MINUTE,
  );
  expect(await event.scans()).toMatchObject([{ verdict: 'admitted' }]);
  await desk.restart();
  await desk.settle();
  expect(await event.scans()).toEqual([]);
  expect((await (await startStation(event)).scan('MARIA-01')).verdict).toBe('admitted');
});

test('only a supervisor overrides, and an override by one who no longer is one is held', async () => {
  const { event, desk } = await oneDesk();
  const request = { ticketId: await event.ticketId('NOE-0003'), overrideReason: 'Paid in cash' };
  await expect(desk.scan(request)).rejects.toThrow('error.access_denied');
  // As if the role had been taken away while the desk was cut off.
  expect(
    (await desk.scan(request, { id: desk.staff.id, roles: ['desk-supervisor'] })).verdict,
  ).toBe('admitted');
  await desk.scan('MARIA-01');
  await desk.settle();
  expect(await held(event)).toMatchObject([{ reason: 'not-allowed', name: 'Noè Pratolungo' }]);
  expect(await event.scans()).toMatchObject([{ code: 'MARIA-01' }]);
});

test('staff cannot undo their own scan after 15 minutes, but a supervisor at another desk can', async () => {
  const { event, desk } = await oneDesk();
  const { scanId, ticket } = await desk.scan('MARIA-01');
  await desk.settle();
  event.advanceClock(16 * MINUTE);
  expect(desk.overview().recentScans).toMatchObject([{ undoable: false }]);
  expect(() => undoAtDesk(desk.station, desk.staff, { ticketId: ticket!.id, scanId })).toThrow(
    'error.cannot_undo',
  );

  undoAtDesk((await startStation(event)).station, await event.member('desk-supervisor'), {
    ticketId: ticket!.id,
    scanId,
  });
  await expect.poll(() => desk.overview().recentScans).toMatchObject([{ undone: true }]);
  expect(desk.overview().attendance.checkedIn).toBe(0);
});

test('a scan that cannot be written is never shown as admitted', async () => {
  const { event, desk } = await oneDesk();
  const { sql } = desk.station.database;
  sql(
    "CREATE TRIGGER full BEFORE INSERT ON print_jobs BEGIN SELECT RAISE(ABORT, 'no room'); END",
  ).run();
  await expect(desk.scan('MARIA-01')).rejects.toThrow('no room');
  sql('DROP TRIGGER full').run();
  await desk.settle();
  expect(await event.scans()).toEqual([]);
  expect((await desk.scan('MARIA-01')).verdict).toBe('admitted');
});

test('a kiosk admits with the hub down, though it stores no code, email or note', async () => {
  const event = await startHub({ guests: GUESTS });
  const kiosk = await startStation(event, { kind: 'kiosk' });
  await kiosk.restart(() => {
    const stored = readFileSync(kiosk.file, 'latin1');
    expect(stored).toContain('Rossi');
    expect(stored).not.toMatch(/MARIA-01|maria@example|microphone/);
  });
  kiosk.network.become('down');
  expect(await scanAtKiosk(kiosk.station, ['MARIA-01'])).toMatchObject({
    verdict: 'admitted',
    firstName: 'Maria',
  });
  expect(await scanAtKiosk(kiosk.station, ['NOE-0003'])).toMatchObject({
    verdict: 'cancelled',
    firstName: null,
    jobId: null,
  });
});
