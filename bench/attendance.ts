import { exportAttendance } from '#server/door/attendance/exports.ts';
import { registerOf } from '#server/door/attendance/register.ts';
import { openHub } from '#server/features.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { DAY, MINUTE } from '#shared/time.ts';
import { besideScans } from './attendees.ts';
import { guestRows, newEvent, SMALL, toCsv } from './event.ts';
import type { Figure } from './figures.ts';

const START = Date.parse('2026-03-28T08:00Z');
const SCANS_EACH = 20;

/** Five visits on each of two days for everybody, stored in the order of their times. */
async function scanEveryone({ db }: Hub, checkpointId: number): Promise<void> {
  const tickets = await db.selectFrom('tickets').select('id').execute();
  for (let nth = 0; nth < SCANS_EACH; nth += 1) {
    const way =
      nth % 2
        ? ({ direction: 'exit', verdict: 'exited' } as const)
        : ({ direction: 'entry', verdict: 'admitted' } as const);
    const rows = tickets.map(({ id }, row) => {
      const at = START + Math.floor(nth / 10) * DAY + ((nth % 10) * 50 + (row % 30)) * MINUTE;
      return {
        ...way,
        id: newRecordId(),
        editionId: 1,
        ticketId: id,
        checkpointId,
        at,
        provisional: 0 as const,
      };
    });
    for (let from = 0; from < rows.length; from += 1000)
      await db
        .insertInto('scans')
        .values(rows.slice(from, from + 1000))
        .execute();
  }
}

/** Calls the hub's services on SQLite, with no HTTP and no browser. */
export async function attendanceBenchmark(): Promise<Figure[]> {
  using event = newEvent();
  event.importFile(toCsv(guestRows(SMALL)));
  const hub = await openHub({ dataFolder: event.data });
  try {
    const room = { editionId: 1, name: 'Aula', kind: 'room', policy: 'after-exit' } as const;
    const { id } = await hub.db
      .insertInto('checkpoints')
      .values(room)
      .returning('id')
      .executeTakeFirstOrThrow();
    await scanEveryone(hub, id);
    const periods = [0, DAY].map((later) => ({
      from: START + later,
      until: START + later + 480 * MINUTE,
    }));
    const terms = {
      threshold: 50,
      graceMinutes: 0,
      credits: 1,
      creditsPer: 'hour',
      missingExit: 'nothing',
    } as const;
    async function register(): Promise<void> {
      const lines = await registerOf(hub, 1, {
        id: 1,
        name: 'Course',
        checkpointIds: [id],
        periods,
        ...terms,
      });
      if (lines.filter(({ hours }) => hours.minutes > 0).length !== SMALL)
        throw new Error('Somebody has no hours');
    }
    async function everyRow(): Promise<void> {
      const { rows } = await exportAttendance(hub, 1);
      if (typeof rows === 'function') await Array.fromAsync(rows());
    }
    return [
      {
        work: 'Hours of 10,000 people with 200,000 scans',
        measured: await besideScans(hub, register),
        baseline: `The rows of \`export attendance\`: ${await besideScans(hub, everyRow)}`,
      },
    ];
  } finally {
    await hub.close();
  }
}
