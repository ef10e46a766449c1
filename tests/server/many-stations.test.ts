// Real stations and a real hub, through a seeded run of everything that can go wrong between them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { undoAtDesk } from '#main/station/desk.ts';
import { changeTicket, registerWalkIn } from '#main/station/ticket-work.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { loadChangedTickets } from '#server/door/roster/tickets/roster.ts';
import type { RosterTicket } from '#shared/roster.ts';
import { HOUR } from '#shared/time.ts';
import { GUESTS, startHub, walkIn } from '#support/hub.ts';
import { startStation } from '#support/station.ts';
import { changeRosterWithOthers } from '#server/door/roster/check-in/group-commit.ts';

const [STATIONS, TICKETS, STEPS] = [3, 14, 90];
const ACTIONS = {
  scan: 10,
  undo: 3,
  'walk-in': 2,
  rename: 2,
  down: 3,
  'lose-replies': 1,
  reconnect: 2,
  repeat: 1,
  skew: 1,
  restart: 1,
};

const step = fc.record({
  action: fc.constantFrom(
    ...Object.entries(ACTIONS).flatMap(([name, weight]) => Array(weight).fill(name)),
  ),
  station: fc.nat(STATIONS - 1),
  pick: fc.nat(1000),
});

const comparable = (tickets: RosterTicket[]) =>
  tickets
    .map((ticket) => ({
      ...ticket,
      badges: ticket.badges.toSorted((a, b) => a.code.localeCompare(b.code)),
    }))
    .toSorted((a, b) => a.id.localeCompare(b.id));

test.each([1, 2, 3])(
  'every shown outcome is stored once, all copies agree, and every double entry is marked (seed %i)',
  async (seed) => {
    const event = await startHub({
      guests: `Code\n${Array.from({ length: TICKETS }, (_, row) => `CODE-${row}`).join('\n')}`,
    });
    const supervisor = await event.member('desk-supervisor');
    const desks: Awaited<ReturnType<typeof startStation>>[] = [];
    for (let count = 0; count < STATIONS; count += 1)
      desks.push(await startStation(event, { autoPrint: 'never', hubPatienceMs: 100 }));
    const shown = new Map<string, { verdict: string; ticketId: string; undone: boolean }>();

    for (const { action, station, pick } of await fc.sample(step, {
      seed,
      numRuns: STEPS,
      unbiased: true,
    })) {
      const desk = desks[station]!;
      const scan = async (request: Parameters<typeof desk.scan>[0]) => {
        const { scanId, verdict, ticket } = await desk.scan(request);
        shown.set(scanId, { verdict, ticketId: ticket!.id, undone: false });
      };
      event.advanceClock(10);
      if (action === 'scan') await scan(`CODE-${pick % TICKETS}`);
      if (action === 'walk-in')
        await scan({ ticketId: registerWalkIn(desk.station, desk.staff, walkIn()).id });
      if (action === 'undo') {
        const last = desk.overview().recentScans.find(({ undoable }) => undoable);
        if (last)
          undoAtDesk(desk.station, supervisor, { ticketId: last.ticketId!, scanId: last.scanId });
        if (last) shown.get(last.scanId)!.undone = true;
      }
      if (action === 'rename') {
        const ticketId = await event.ticketId(`CODE-${pick % 2}`);
        changeTicket(desk.station, desk.staff, {
          ticketId,
          purpose: 'correction',
          changes: { lastName: `N${pick}` },
        });
      }
      if (action === 'down' || action === 'lose-replies') desk.network.become(action);
      if (action === 'reconnect') await desk.reconnect();
      if (action === 'repeat') desk.station.journal.sendAgain('all');
      if (action === 'skew') desk.setClockError(((pick % 9) - 4) * HOUR);
      if (action === 'restart') await desk.restart();
    }
    for (const desk of [...desks, ...desks]) await desk.reconnect();

    const stored = await event.scans();
    expect(new Map(stored.map(({ id, verdict, undone }) => [id, { verdict, undone }]))).toEqual(
      new Map([...shown].map(([id, { verdict, undone }]) => [id, { verdict, undone }])),
    );

    const { db } = event.hub;
    const onHub = comparable(await loadChangedTickets(db, await loadEditionRules(db, 1), 0));
    for (const desk of desks) {
      expect(comparable(await Array.fromAsync(desk.station.roster.all()))).toEqual(onHub);
      expect(desk.status().rejected).toBe(0);
    }

    // Of a ticket's entries that stand, all but the first to be scanned are conflicts.
    const entries = [...shown].filter(
      ([, { verdict, undone }]) => verdict === 'admitted' && !undone,
    );
    const doubles = [...Map.groupBy(entries, ([, { ticketId }]) => ticketId).values()].flatMap(
      (own) => own.slice(1).map(([id]) => id),
    );
    expect(doubles.length).toBeGreaterThan(0);
    expect(new Set(stored.filter(({ conflict }) => conflict).map(({ id }) => id))).toEqual(
      new Set(doubles),
    );
  },
);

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
