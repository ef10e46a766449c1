import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { mintBadgeCode, newRecordId } from '#shared/codes.ts';
import { MINUTE } from '#shared/time.ts';
import { GUESTS, startHub, type TestHub } from '#support/hub.ts';

const SCAN = `mutation ($input: DeskScanInput!) {
  deskScan(editionId: 1, input: $input) { scanId verdict badge ticket { id name note } earlierEntry { checkpoint at } }
}`;
const UNDO =
  'mutation ($ticketId: ID!, $scanId: ID!) { undoScan(editionId: 1, ticketId: $ticketId, scanId: $scanId) }';
const UPLOAD =
  'mutation ($operations: [Operation!]!) { uploadOperations(operations: $operations) }';

async function browserDesk(event: TestHub, role: 'desk-staff' | 'desk-supervisor' = 'desk-staff') {
  const { token } = await event.member(role);
  return {
    scan: async (code: string | object, scanId = newRecordId()) =>
      (
        await event.ask(
          SCAN,
          { input: { scanId, ...(typeof code === 'string' ? { readings: [code] } : code) } },
          token,
        )
      ).data.deskScan,
    undo: async ({ scanId, ticket }) =>
      (await event.ask(UNDO, { scanId, ticketId: ticket.id }, token)).error,
  };
}

test('a first scan admits and shows the note; a second says when and where', async () => {
  const desk = await browserDesk(await startHub({ guests: GUESTS }));
  expect(await desk.scan('LI-00002')).toMatchObject({
    verdict: 'admitted',
    ticket: { name: 'Li Wei', note: 'Needs a microphone' },
  });
  expect(await desk.scan(']Q1LI-00002\r\n')).toMatchObject({
    verdict: 'already-used',
    earlierEntry: { checkpoint: 'Registration', at: expect.stringMatching(/Z$/) },
  });
});

test('the same request sent again is one record, unchanged', async () => {
  const event = await startHub({ guests: GUESTS });
  const desk = await browserDesk(event);
  const scanId = newRecordId();
  const replies = await Promise.all([desk.scan('MARIA-01', scanId), desk.scan('MARIA-01', scanId)]);
  expect(replies.map(({ verdict }) => verdict)).toEqual(['admitted', 'admitted']);
  expect(await event.scans()).toHaveLength(1);
});

test('of twelve desks that scan one ticket at the same instant, exactly one admits', async () => {
  const event = await startHub({ guests: GUESTS });
  const desk = await browserDesk(event);
  const replies = await Promise.all(Array.from({ length: 12 }, () => desk.scan('MARIA-01')));
  expect(replies.filter(({ verdict }) => verdict === 'admitted')).toHaveLength(1);
});

test("a row id, another edition's code or badge, and a code in another case are all unknown", async () => {
  const event = await startHub({ guests: GUESTS });
  await event.importFile(
    'Name,Code\nAda Uno,ELSEWHERE',
    {},
    (await event.addSite('Second', 'second.example.com')).editionId,
  );
  const desk = await browserDesk(event);
  const ticketId = await event.ticketId('MARIA-01');
  for (const code of [
    ticketId,
    '1',
    'ELSEWHERE',
    'maria-01',
    mintBadgeCode('another key', ticketId),
    "' OR 1=1 --\0",
  ]) {
    expect(await desk.scan(code)).toMatchObject({ verdict: 'unknown', ticket: null });
  }
});

test('a supervisor admits a cancelled ticket, with a reason that is kept', async () => {
  const event = await startHub({ guests: GUESTS });
  const desk = await browserDesk(event, 'desk-supervisor');
  const refusal = await desk.scan('NOE-0003');
  await desk.scan('OLIVER-4');
  await desk.scan({ ticketId: refusal.ticket.id, overrideReason: 'Paid at the door' });
  expect(await event.scans()).toMatchObject([
    { verdict: 'cancelled' },
    { verdict: 'pending' },
    { verdict: 'admitted', code: 'NOE-0003', overrideReason: 'Paid at the door', conflict: false },
  ]);
});

test("an undo frees the ticket and keeps the record; a colleague's scan needs a supervisor", async () => {
  const event = await startHub({ guests: GUESTS });
  const [desk, colleague, supervisor] = [
    await browserDesk(event),
    await browserDesk(event),
    await browserDesk(event, 'desk-supervisor'),
  ];
  const first = await desk.scan('MARIA-01');
  expect(await colleague.undo(first)).toBe('error.cannot_undo');
  expect(await desk.undo(first)).toBeUndefined();
  expect(await supervisor.undo(await desk.scan('MARIA-01'))).toBeUndefined();
  expect(await event.scans()).toMatchObject(Array(2).fill({ verdict: 'admitted', undone: true }));
});

test("a browser's badge is issued with its scan, once, and never for a badge that is shown", async () => {
  const event = await startHub({ guests: GUESTS });
  const desk = await browserDesk(event);
  const [scanId, request] = [newRecordId(), { readings: ['MARIA-01'], autoPrint: 'always' }];
  const first = await desk.scan(request, scanId);
  expect(first.badge.fields.fullName).toBe('Maria Rossi');
  expect((await desk.scan(request, scanId)).badge).toEqual(first.badge);
  expect(await desk.scan(request)).toMatchObject({ verdict: 'already-used', badge: null });

  const { token } = await event.member('desk-staff');
  await event.ask(
    'mutation ($code: String!) { revokeBadge(editionId: 1, badgeCode: $code) }',
    { code: first.badge.code },
    token,
  );
  expect((await desk.scan(first.badge.code)).verdict).toBe('revoked');

  const ticketId = await event.ticketId('LI-00002');
  expect(
    (
      await event.ask(
        'mutation ($ticketId: ID!) { issueBadge(editionId: 1, ticketId: $ticketId) }',
        { ticketId },
        token,
      )
    ).error,
  ).toBe('error.not_checked_in');
  const { badgeKey } = await event.hub.db
    .selectFrom('editions')
    .select('badgeKey')
    .executeTakeFirstOrThrow();
  expect(
    await desk.scan({ readings: [mintBadgeCode(badgeKey, ticketId)], autoPrint: 'always' }),
  ).toMatchObject({ verdict: 'admitted', badge: null });
});

test('search on the hub follows edits, and finds a ticket by its code', async () => {
  const event = await startHub({ guests: GUESTS });
  const { token } = await event.member('desk-staff');
  const find = async (query: string) =>
    (
      await event.ask(
        'query ($query: String!) { searchTickets(editionId: 1, query: $query) { items { name } } }',
        { query },
        token,
      )
    ).data.searchTickets.items;
  expect(await find('rosis')).toEqual([{ name: 'Maria Rossi' }]);
  await editTicket(event.hub, CONSOLE, 1, {
    ticketId: await event.ticketId('MARIA-01'),
    lastName: 'Núñez',
  });
  expect([await find('nunez'), await find('maria-01'), await find('rossi')]).toEqual([
    [{ name: 'Maria Núñez' }],
    [{ name: 'Maria Núñez' }],
    [],
  ]);
});

const outcome = (ticketId: string, at: number, more = {}) => ({
  type: 'scan',
  id: newRecordId(),
  sequence: 1,
  at,
  operatorId: null,
  code: null,
  checkpointId: 1,
  direction: 'entry',
  ticketId,
  verdict: 'admitted',
  overrideReason: null,
  ...more,
});

const upload = async (event: TestHub, token: string, operations: unknown[]) =>
  (await event.ask(UPLOAD, { operations }, token)).data.uploadOperations;

test('uploads give one result in any order, however often they are repeated', async () => {
  const orders = await fc.sample(fc.shuffledSubarray([0, 1, 2, 3, 0, 3], { minLength: 6 }), {
    seed: 4,
    numRuns: 12,
  });
  const event = await startHub({
    guests: `Name,Code\n${orders.map((_, run) => `Guest ${run},RUN-${run}`).join('\n')}`,
  });
  const [desk, supervisor] = [await event.pair('desk'), await event.member('desk-supervisor')];
  const { token } = desk;

  for (const [run, order] of orders.entries()) {
    const ticketId = await event.ticketId(`RUN-${run}`);
    const entries = [1, 2, 3].map((minute) => outcome(ticketId, event.clock() + minute * MINUTE));
    const { id: scanId, at } = entries[0]!;
    const undo = {
      type: 'undo',
      id: newRecordId(),
      sequence: 4,
      at,
      operatorId: supervisor.id,
      grant: event.grant(desk, supervisor),
      ticketId,
      scan: { scanId, at, operatorId: null },
    };
    for (const index of order)
      expect(await upload(event, token, [[...entries, undo][index]])).toEqual([null]);
    expect((await event.scans()).filter(({ code }) => code === `RUN-${run}`)).toMatchObject([
      { undone: true, conflict: false },
      { undone: false, conflict: false },
      { undone: false, conflict: true },
    ]);
  }
});

test('an operation that is refused does not stop those behind it', async () => {
  const event = await startHub({ guests: GUESTS });
  const [{ token }, staff] = [await event.pair('desk'), await event.member('desk-staff')];
  const [maria, now] = [await event.ticketId('MARIA-01'), event.clock()];
  const operations = [
    'nonsense',
    outcome('NO-SUCH-TICKET', now),
    outcome(maria, now, { checkpointId: 99 }),
    outcome(maria, now, { operatorId: staff.id, overrideReason: 'not mine to give' }),
    outcome(maria, now, { overrideReason: 'given by nobody' }),
    outcome(maria, now),
  ];
  expect(await upload(event, token, operations)).toEqual([
    'error.invalid_input',
    // Held, since a desk may have done each of these four in good faith.
    null,
    null,
    null,
    null,
    null,
  ]);
  expect(await event.scans()).toHaveLength(1);
});

test("a kiosk cannot act in a supervisor's name, nor rewrite another station's scan", async () => {
  const event = await startHub({ guests: GUESTS });
  const [desk, kiosk, admin] = [
    await event.pair('desk'),
    await event.pair('kiosk'),
    await event.member('admin'),
  ];
  const entry = outcome(await event.ticketId('MARIA-01'), event.clock());
  await upload(event, desk.token, [entry]);
  const attempts = [
    { ...entry, verdict: 'unknown' },
    { ...entry, id: newRecordId(), operatorId: admin.id, overrideReason: 'x' },
    {
      ...entry,
      id: newRecordId(),
      operatorId: admin.id,
      type: 'undo',
      scan: { scanId: entry.id, at: entry.at, operatorId: null },
    },
  ];
  expect(await upload(event, kiosk.token, attempts)).toEqual([
    'error.scan_id_taken',
    'error.access_denied',
    'error.access_denied',
  ]);
});

test('a reader that follows the feed while many write misses no change', async () => {
  const codes = Array.from({ length: 30 }, (_, row) => `CODE-${row}`);
  const event = await startHub({ guests: `Code\n${codes.join('\n')}` });
  const [{ token }, desk] = [await event.pair('desk'), await browserDesk(event)];
  const entered = new Set<string>();
  let after = 0;
  async function follow() {
    const { tickets } = (
      await event.ask(
        'query ($after: Int!) { rosterChanges(after: $after) { tickets } }',
        { after },
        token,
      )
    ).data.rosterChanges;
    for (const ticket of tickets) if (ticket.passages.length > 0) entered.add(ticket.code);
    after = tickets.at(-1)?.version ?? after;
    return entered.size;
  }
  const scanning = Promise.all(codes.map((code) => desk.scan(code)));
  await expect.poll(follow, { interval: 1 }).toBe(codes.length);
  await scanning;
});
