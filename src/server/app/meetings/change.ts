import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { isLive, type MeetingState } from '#shared/meetings.ts';
import { followMeeting } from './follow-meeting.ts';
import { lockPlan, type Plan } from './plan.ts';
import { acceptedIn, everyoneIn, requireMeeting, type Meeting } from './stored.ts';

export const ownTopic = (editionId: number, accountId: number): string =>
  `meetings:${editionId}:${accountId}`;
export const setupTopic = (editionId: number): string => `meeting-setup:${editionId}`;
export const bookingsTopic = (editionId: number): string => `meeting-bookings:${editionId}`;

type Ending = Exclude<MeetingState, 'pending' | 'confirmed'>;

export interface Change {
  db: Db;
  editionId: number;
  now: number;
  plan: Plan;
  /** The accounts whose open apps are woken when it commits. */
  touched: Set<number>;
}

export async function beginChange(db: Db, editionId: number, now: number): Promise<Change> {
  return { db, editionId, now, plan: await lockPlan(db, editionId), touched: new Set() };
}

/** Every write to an edition's meetings goes through here, one at a time, so what it finds free stays free. */
export async function changeMeetings<T>(
  hub: Hub,
  editionId: number,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  const [result, touched] = await hub.db.transaction().execute(async (db) => {
    const change = await beginChange(db, editionId, hub.clock());
    return [await work(change), change.touched] as const;
  });
  for (const accountId of touched) hub.pubsub.publish(ownTopic(editionId, accountId));
  hub.pubsub.publish(bookingsTopic(editionId));
  return result;
}

/** Works out a meeting's state from its members' answers. Every change to one ends here. */
export async function settle(
  { db, editionId, now, touched }: Change,
  id: number,
  ending: Ending = 'cancelled',
): Promise<Meeting> {
  const found = await requireMeeting(db, editionId, id);
  const accepted = acceptedIn(found);
  const staying = found.members.filter(({ answer }) => answer !== 'out');
  const goesOn = isLive(found) && accepted.length > 0 && staying.length > 1;
  const going = accepted.length > 1 ? 'confirmed' : 'pending';
  const ended = isLive(found) ? ending : found.state;
  const values = { state: goesOn ? going : ended, revision: found.revision + 1 } as const;
  await db.updateTable('meetings').set(values).where('id', '=', id).execute();
  if (goesOn && staying.length < found.members.length) {
    const members = db.deleteFrom('meetingMembers').where('meetingId', '=', id);
    await members.where('answer', '=', 'out').execute();
  }
  for (const accountId of everyoneIn(found)) touched.add(accountId);

  const { startsAt, endsAt } = found;
  const memberIds = goesOn ? accepted : [];
  await followMeeting(db, { id, editionId, state: values.state, startsAt, endsAt, memberIds }, now);
  return { ...found, ...values, members: goesOn ? staying : found.members };
}

/** The meeting goes on without them if it can, and otherwise ends in this way. */
export async function dropOut(
  change: Change,
  id: number,
  accountIds: number[],
  ending: Ending,
  reply = '',
): Promise<Meeting> {
  await change.db
    .updateTable('meetingMembers')
    .set({ answer: 'out', reply })
    .where('meetingId', '=', id)
    .where('accountId', 'in', accountIds)
    .execute();
  return settle(change, id, ending);
}
