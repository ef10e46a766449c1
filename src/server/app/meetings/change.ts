import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { isLive, type MeetingState } from '#shared/meetings.ts';
import { followMeeting } from './follow-meeting.ts';
import { tellOf } from './notices.ts';
import { lockPlan, type Plan } from './plan.ts';
import { acceptedIn, everyoneIn, proposalFor, requireMeeting, type Meeting } from './stored.ts';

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
  change: Change,
  id: number,
  ending: Ending = 'cancelled',
): Promise<Meeting> {
  const { db, editionId, now, touched } = change;
  const found = await requireMeeting(db, editionId, id);
  const accepted = acceptedIn(found);
  const staying = found.members.filter(({ answer }) => answer !== 'out');
  // Another time for a confirmed meeting needs everyone, and is never confirmed itself.
  const isProposal = found.replaces !== null;
  const fewest = isProposal ? Math.max(2, found.members.length) : 2;
  const goesOn = isLive(found) && accepted.length > 0 && staying.length >= fewest;
  const going = accepted.length > 1 && !isProposal ? 'confirmed' : 'pending';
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

  const proposal = await proposalFor(db, editionId, id);
  if (proposal && !sameIds(everyoneIn(proposal), memberIds)) {
    const gone = await discardProposal(change, proposal);
    if (values.state === 'confirmed') await tellOf(change, gone, memberIds, { kind: 'kept' });
  }
  return { ...found, ...values, members: goesOn ? staying : found.members };
}

const sameIds = (some: number[], others: number[]): boolean =>
  new Set(some).symmetricDifference(new Set(others)).size === 0;

/** Frees the time that it held, and leaves no trace in anyone's list. */
export async function discardProposal(
  { db, touched }: Change,
  proposal: Meeting,
): Promise<Meeting> {
  await db.deleteFrom('meetingMembers').where('meetingId', '=', proposal.id).execute();
  await db.deleteFrom('meetings').where('id', '=', proposal.id).execute();
  for (const accountId of everyoneIn(proposal)) touched.add(accountId);
  return { ...proposal, state: 'cancelled' };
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
