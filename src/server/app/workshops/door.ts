// A workshop's door: what its checkpoint is told, and releasing the places that nobody came for.
import { z } from 'zod';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { loadTickets } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hooks } from '#server/platform/hooks.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { Checkpoint } from '#shared/roster.ts';
import { dayOf, MINUTE } from '#shared/time.ts';
import { DOORS_OPEN } from '#shared/workshops.ts';
import { changeWorkshop, tell, unbook } from './places.ts';
import { bookingsOf, isOpen, workshopsOf, type Booking, type Workshop } from './stored.ts';

const releaseTime = ({ startsAt, releaseMinutes }: Workshop): number | null =>
  startsAt === null || releaseMinutes === null ? null : startsAt + releaseMinutes * MINUTE;

/** Tells each checkpoint of the workshops in its rooms, and sets the times for releasing places. */
export const followProgramme: Hooks['programmeChanged'] = async ({ db, clock }, editionId) => {
  const doors = new Map<number, NonNullable<Checkpoint['sessions']>>();
  for (const workshop of await workshopsOf(db, editionId)) {
    const { talkId, checkpointId, startsAt, endsAt, cancelled } = workshop;
    if (checkpointId === null || startsAt === null || endsAt === null || cancelled) continue;
    doors.set(checkpointId, [
      ...(doors.get(checkpointId) ?? []),
      { talkId, from: startsAt - DOORS_OPEN, until: endsAt },
    ]);
    const due = releaseTime(workshop);
    if (due !== null && due > clock())
      await enqueue(
        db,
        releaseJob,
        { editionId, talkId, due },
        { key: `workshop-release ${talkId}`, runAt: due },
      );
  }
  const checkpoints = db.updateTable('checkpoints').where('editionId', '=', editionId);
  await checkpoints.set({ sessions: null }).where('sessions', 'is not', null).execute();
  for (const [id, sessions] of doors)
    await checkpoints
      .set({ sessions: JSON.stringify(sessions) })
      .where('id', '=', id)
      .execute();
};

/** The tickets that were scanned in for it, or that were in the room already and have not left. */
export async function arrivalsAt(
  db: Db,
  workshop: Workshop,
  bookings: Booking[],
): Promise<Set<string>> {
  const { editionId, checkpointId, startsAt, endsAt } = workshop;
  if (checkpointId === null || startsAt === null || endsAt === null) return new Set();
  const rules = await loadEditionRules(db, editionId);
  const opens = startsAt - DOORS_OPEN;
  const tickets = await loadTickets(
    db,
    rules,
    bookings.map(({ ticketId }) => ticketId),
  );
  const arrived = tickets.filter(({ passages }) => {
    const here = passages.filter(
      (one) => one.checkpointId === checkpointId && !one.undone && one.at < endsAt,
    );
    const before = here.findLast(({ at }) => at < opens);
    const stayed =
      before?.direction === 'entry' &&
      dayOf(before.at, rules.timezone) === dayOf(startsAt, rules.timezone) &&
      here.at(-1) === before;
    return stayed || here.some(({ at, direction }) => direction === 'entry' && at >= opens);
  });
  return new Set(arrived.map(({ id }) => id));
}

/** A station that is cut off may have let in people of whom the hub has yet to hear. */
async function hasHeardAll(db: Db, checkpointId: number, since: number): Promise<boolean> {
  const stations = await db
    .selectFrom('stations')
    .innerJoin('stationReports', 'stationReports.stationId', 'stations.id')
    .select(['stationReports.at', 'unsent'])
    .where('checkpointId', '=', checkpointId)
    .where('revokedAt', 'is', null)
    .where('wipedAt', 'is', null)
    .execute();
  return stations.every(({ at, unsent }) => at >= since && unsent === 0);
}

const schema = z.object({ editionId: z.int(), talkId: z.int(), due: z.number() });
const ASK_AGAIN = MINUTE / 4;

export const releaseJob: JobKind<z.infer<typeof schema>> = {
  name: 'workshop-release',
  schema,
  async run(hub, payload) {
    const { editionId, talkId, due } = payload;
    if ((await workshopsOf(hub.db, editionId, talkId)).length === 0) return;
    await changeWorkshop(hub, payload, async (seating) => {
      const { db, workshop, now } = seating;
      if (releaseTime(workshop) !== due || !isOpen(workshop, now) || workshop.checkpointId === null)
        return;
      if (!(await hasHeardAll(db, workshop.checkpointId, due)))
        return enqueue(db, releaseJob, payload, { runAt: now + ASK_AGAIN });
      const booked = (await bookingsOf(db, talkId)).filter(({ state }) => state === 'booked');
      const arrived = await arrivalsAt(db, workshop, booked);
      // With nobody in at all, the door is not being scanned.
      if (arrived.size === 0) return;
      const absent = booked.filter(
        ({ ticketId, at }) => !arrived.has(ticketId) && at < (workshop.startsAt ?? 0),
      );
      await unbook(seating, absent);
      for (const booking of absent) await tell(seating, booking, 'released');
    });
  },
};
