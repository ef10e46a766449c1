import { setTimeout as sleep } from 'node:timers/promises';
import { openHub } from '#server/features.ts';
import { startAnonymising } from '#server/office/attendees/anonymise.ts';
import { startBulkTask } from '#server/office/attendees/bulk.ts';
import { listAttendees } from '#server/office/attendees/list.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { runDueJobs } from '#server/jobs.ts';
import type { Hub } from '#server/platform/hub.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import type { AttendeeFilter } from '#shared/attendees.ts';
import { guestRows, LARGE, nameOf, newEvent, SMALL, toCsv } from './event.ts';
import { ms, now, seconds, spread, timed, type Figure } from './figures.ts';

const RUNS = 30;
const EDITION = 1;

const VIEWS: Record<string, (run: number) => { filter: AttendeeFilter; page?: number }> = {
  'a page': (run) => ({ filter: {}, page: 1 + run * 67 }),
  'a search by name': (run) => ({ filter: { search: nameOf(run * 311).join(' ') } }),
  'filters on type, status and arrival': () => ({
    filter: { ticketTypeId: 2, status: 'valid', arrived: false },
  }),
  'filters on account and mail': () => ({ filter: { hasAccount: false, mailed: false } }),
  duplicates: () => ({ filter: { duplicate: true } }),
};

/** How long some work takes, and how long a scan that came meanwhile would wait for its turn. */
export async function besideScans(hub: Hub, work: () => Promise<unknown>): Promise<string> {
  const waits: number[] = [];
  const state = { working: true };
  async function knock(): Promise<void> {
    while (state.working) {
      const due = now() + 20;
      await sleep(20);
      await changeRoster(hub, EDITION, async () => waits.push(Math.max(0, now() - due)));
    }
  }
  const knocking = knock();
  const took = await timed(work).finally(() => (state.working = false));
  await knocking;
  return `${seconds(took)}; a scan waits ${spread(waits)}, at most ${ms(Math.max(...waits))}`;
}

async function measure(tickets: number): Promise<Record<string, string>> {
  using event = newEvent();
  event.importFile(toCsv(guestRows(tickets)));
  const hub = await openHub({ dataFolder: event.data });
  const list = (view: object): Promise<unknown> =>
    listAttendees(hub, EDITION, { order: 'name', page: 1, ...view });
  try {
    const figures: Record<string, string> = {
      'the first page after a start': await besideScans(hub, () => list({ filter: {} })),
    };
    for (const [name, viewOf] of Object.entries(VIEWS)) {
      const samples: number[] = [];
      for (let run = 0; run < RUNS; run += 1) samples.push(await timed(() => list(viewOf(run))));
      figures[name] = spread(samples);
    }
    figures['cancelling all'] = await besideScans(hub, async () => {
      await startBulkTask(hub, CONSOLE, EDITION, { action: 'cancel', filter: {} });
      await runDueJobs(hub);
    });
    figures.anonymising = await besideScans(hub, async () => {
      await startAnonymising(hub, hub.db, EDITION);
      await runDueJobs(hub);
    });
    return figures;
  } finally {
    await hub.close();
  }
}

/** Calls the hub's services on SQLite, with no HTTP and no browser. */
export async function attendeesBenchmark(): Promise<Figure[]> {
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  return Object.entries(large).map(([work, measured]) => ({
    work: `Attendees, 100,000 tickets: ${work}`,
    measured,
    baseline: `10,000 tickets: ${small[work]}`,
  }));
}
