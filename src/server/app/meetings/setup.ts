// The organiser's changes. Bookings keep their times; one that loses its table gets another.
import type { Hub } from '#server/platform/hub.ts';
import { isLive, LIVE_STATES, MEETING_LIMITS } from '#shared/meetings.ts';
import { meetingSetupInput, overlapping } from '#shared/meetings.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { changeMeetings, settle, setupTopic, type Change } from './change.ts';
import { freeSeats, onwards, tableUse } from './holds.ts';
import { tellOf } from './notices.ts';
import { slotsOf, type Area } from './plan.ts';
import type { MeetingRef } from './requests.ts';
import { everyoneIn, requireMeeting } from './stored.ts';

type AreaInput = Omit<Area, 'id'> & { id?: number | null };

async function writeArea(
  { db, editionId, plan }: Change,
  { id, name, tables }: AreaInput,
): Promise<Area> {
  if (!id) {
    const added = db.insertInto('meetingAreas').values({ editionId, name, tables });
    return added.returning(['id', 'name', 'tables']).executeTakeFirstOrThrow();
  }
  const before = plan.areas.find((area) => area.id === id);
  if (!before) throw new Refusal('error.meeting_setup_changed');
  await db.updateTable('meetingAreas').set({ name, tables }).where('id', '=', id).execute();
  if (before.name !== name) {
    await db
      .updateTable('meetings')
      .set((eb) => ({ place: name, revision: eb('revision', '+', 1) }))
      .where('areaId', '=', id)
      .execute();
  }
  return { id, name, tables };
}

/** Says how many bookings were moved: within their area if possible. Refuses if any is left over. */
async function reseat(change: Change, areas: Area[]): Promise<number> {
  const { db, editionId, now } = change;
  const displaced = await db
    .selectFrom('meetings')
    .select(['id', 'areaId', 'state', 'startsAt', 'endsAt'])
    .where('editionId', '=', editionId)
    .where('kind', '=', 'table')
    .where('state', 'in', LIVE_STATES)
    .where('endsAt', '>', now)
    .where((eb) =>
      eb.not(
        eb.or(
          areas.map(({ id, tables }) => eb('areaId', '=', id).and('tableNumber', '<=', tables)),
        ),
      ),
    )
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
  const use = await tableUse(db, { editionId }, onwards(now));
  const moves = displaced.flatMap((meeting) => {
    const seats = freeSeats(areas, use.filter(overlapping(meeting)));
    const seat = seats.find(({ areaId }) => areaId === meeting.areaId) ?? seats[0];
    if (!seat) return [];
    use.push({ ...meeting, areaId: seat.areaId, tables: [seat.tableNumber] });
    return { id: meeting.id, seat };
  });
  if (moves.length < displaced.length)
    throw new Refusal('error.bookings_without_table', { left: displaced.length - moves.length });
  for (const { id, seat } of moves) {
    await db.updateTable('meetings').set(seat).where('id', '=', id).execute();
    const meeting = await settle(change, id);
    await tellOf(change, meeting, everyoneIn(meeting), { kind: 'moved' });
  }
  return moves.length;
}

/** Says how many bookings were given another table. `version` is that of the set-up that was edited. */
export async function saveSetup(
  hub: Hub,
  { editionId, version, input }: { editionId: number; version: number; input: unknown },
): Promise<number> {
  const { periods, areas, allowsFree, ...numbers } = parseOrRefuse(meetingSetupInput, input);
  const moved = await changeMeetings(hub, editionId, async (change) => {
    const { db, plan } = change;
    if (version !== plan.version) throw new Refusal('error.meeting_setup_changed');
    const slots = periods.map((period) => slotsOf(period, numbers.slotMinutes, plan.timezone));
    const empty = periods.find((_period, at) => slots[at]?.length === 0);
    if (empty) throw new Refusal('error.meeting_hours_empty', empty);
    const max = MEETING_LIMITS.slots;
    if (slots.flat().length > max) throw new Refusal('error.too_many_slots', { max });
    const inOrder = periods.toSorted((a, b) =>
      (a.day + a.opensAt).localeCompare(b.day + b.opensAt),
    );
    await db
      .updateTable('meetingPlans')
      .set({
        ...numbers,
        version: version + 1,
        periods: JSON.stringify(inOrder),
        allowsFree: allowsFree ? 1 : 0,
      })
      .where('editionId', '=', editionId)
      .execute();

    const kept: Area[] = [];
    for (const area of areas) kept.push(await writeArea(change, area));
    const count = await reseat(change, kept);
    for (const { id } of plan.areas.filter((area) => !kept.some((one) => one.id === area.id)))
      await db.deleteFrom('meetingAreas').where('id', '=', id).execute();
    return count;
  });
  hub.pubsub.publish(setupTopic(editionId));
  return moved;
}

export async function cancelBooking(hub: Hub, { editionId, id }: MeetingRef): Promise<void> {
  await changeMeetings(hub, editionId, async (change) => {
    const { db, now } = change;
    const meeting = await requireMeeting(db, editionId, id);
    if (!isLive(meeting) || meeting.endsAt <= now) throw new Refusal('error.meeting_closed');
    await db.updateTable('meetings').set({ state: 'cancelled' }).where('id', '=', id).execute();
    await tellOf(change, await settle(change, id), everyoneIn(meeting), { kind: 'calledOff' });
  });
}
