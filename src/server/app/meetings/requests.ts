// Asking people to meet: a request, another time, or an invitation to a confirmed meeting.
import { blockedWith } from '#server/app/people/sight.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { FURTHEST_MEETING, isLive, LIVE_STATES, MEETING_LIMITS } from '#shared/meetings.ts';
import { meetingMessageInput, proposalInput, type Proposal } from '#shared/meetings.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { HOUR, MINUTE } from '#shared/time.ts';
import { authoriseApproach, requireVideoWanted, type Approach } from './authorise.ts';
import { changeMeetings, discardProposal, settle, type Change } from './change.ts';
import { confirmedMeetingOf } from './confirmed.ts';
import { meetingExpiryJob } from './expiry.ts';
import { freeSeats, requireFree, tableUse } from './holds.ts';
import { tellOf } from './notices.ts';
import {
  acceptedIn,
  everyoneIn,
  proposalFor,
  requireMeeting,
  requireOwnMeeting,
  type Meeting,
} from './stored.ts';

export interface MeetingRef {
  editionId: number;
  id: number;
}

type Booking = Pick<Meeting, 'kind' | 'startsAt' | 'endsAt' | 'areaId' | 'tableNumber' | 'place'>;

async function requireAsker(hub: Hub, { accountId }: AccountViewer): Promise<number> {
  await spendTry(hub, `meetings of ${accountId}`, MEETING_LIMITS.approaches);
  return accountId;
}

function endOf({ plan, now }: Change, proposal: Proposal): number {
  const { startsAt } = proposal;
  if (startsAt <= now || startsAt > now + FURTHEST_MEETING) throw new Refusal('error.meeting_time');
  if (proposal.kind === 'free') {
    if (!plan.allowsFree) throw new Refusal('error.free_meetings_off');
    return startsAt + proposal.minutes * MINUTE;
  }
  if (proposal.kind === 'online' && !plan.has('VIDEOCHAT')) throw new Refusal('error.module_off');
  const slot = plan.slots.find((each) => each.startsAt === startsAt);
  if (!slot) throw new Refusal('error.unknown_slot');
  return slot.endsAt;
}

/** The time and the place for a proposal, if everyone is free and so is a table. */
async function findRoom(
  change: Change,
  proposal: Proposal,
  people: Parameters<typeof requireFree>[2],
): Promise<Booking> {
  const { db, editionId, plan } = change;
  const span = { startsAt: proposal.startsAt, endsAt: endOf(change, proposal) };
  await requireFree(change, span, people);
  if (proposal.kind !== 'table') {
    const place = proposal.kind === 'free' ? proposal.place : '';
    return { ...span, kind: proposal.kind, place, areaId: null, tableNumber: null };
  }
  const areas = plan.areas.filter(({ id }) => id === (proposal.areaId ?? id));
  const [seat] = freeSeats(areas, await tableUse(db, { editionId, except: people.except }, span));
  if (!seat) throw new Refusal('error.no_free_table');
  return { ...span, ...seat, kind: 'table' };
}

/** So that nobody can hold a person's whole day, or all the tables. */
async function limitOpenRequests(
  { db, editionId, plan }: Change,
  { from, to, kind, meetingId }: Question,
): Promise<void> {
  const open = await db
    .selectFrom('meetingMembers')
    .innerJoin('meetings', 'meetings.id', 'meetingMembers.meetingId')
    .select(['accountId', 'meetingId'])
    .where('askedBy', '=', from)
    .where('answer', '=', 'invited')
    .where('editionId', '=', editionId)
    .where('state', 'in', LIVE_STATES)
    .where('id', '<>', meetingId)
    .execute();
  if (kind !== 'proposal' && open.some(({ accountId }) => to.includes(accountId)))
    throw new Refusal('error.meeting_already_asked');
  if (new Set(open.map((row) => row.meetingId)).size >= plan.mostOpen)
    throw new Refusal('error.too_many_open_requests', { max: plan.mostOpen });
}

interface Question {
  kind: Approach['kind'];
  meetingId: number;
  from: number;
  to: number[];
  message: string;
  /** After this, an answer would be of no use. */
  latest: number;
}

/** Holds these people's time until they answer or the question expires. */
async function ask(change: Change, question: Question): Promise<void> {
  const { db, editionId, now, plan } = change;
  const { kind, meetingId, from, to, message, latest } = question;
  await limitOpenRequests(change, question);
  const answerBy = Math.min(now + plan.answerHours * HOUR, latest);
  const asked = { answer: 'invited', askedBy: from, askedAt: now, answerBy, message } as const;
  await db
    .insertInto('meetingMembers')
    .values(to.map((accountId) => ({ ...asked, meetingId, accountId })))
    .onConflict((conflict) => conflict.columns(['meetingId', 'accountId']).doUpdateSet(asked))
    .execute();
  await enqueue(db, meetingExpiryJob, { editionId, meetingId }, { runAt: answerBy });
  const meeting = await settle(change, meetingId);
  const named = meeting.members.filter(({ accountId }) => accountId === from);
  await tellOf(change, meeting, to, { kind, named, message });
}

export async function agree(
  db: Db,
  member: { meetingId: number; accountId: number },
  sharesEmail: boolean,
): Promise<void> {
  const agreed = { answer: 'accepted', answerBy: null, sharesEmail: sharesEmail ? 1 : 0 } as const;
  await db
    .insertInto('meetingMembers')
    .values({ ...member, ...agreed })
    .onConflict((conflict) => conflict.columns(['meetingId', 'accountId']).doUpdateSet(agreed))
    .execute();
}

export async function requestMeeting(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, withId, input }: { editionId: number; withId: number; input: unknown },
): Promise<number> {
  const from = await requireAsker(hub, viewer);
  const proposal = parseOrRefuse(proposalInput, input);
  return changeMeetings(hub, editionId, (change) => openRequest(change, from, withId, proposal));
}

export async function openRequest(
  change: Change,
  from: number,
  to: number,
  proposal: Proposal,
): Promise<number> {
  const { db, editionId } = change;
  await authoriseApproach(db, { editionId, from, to, kind: 'request' });
  const booking = await findRoom(change, proposal, { asker: from, accountIds: [from, to] });
  if (proposal.kind === 'online') await requireVideoWanted(db, editionId, to);
  const { id: meetingId } = await db
    .insertInto('meetings')
    .values({ ...booking, editionId, state: 'pending' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await agree(db, { meetingId, accountId: from }, proposal.sharesEmail);
  const { message, startsAt: latest } = proposal;
  await ask(change, { kind: 'request', meetingId, from, to: [to], message, latest });
  return meetingId;
}

/** A meeting that this person may move. A guest who has yet to accept may not move a confirmed one. */
export async function requireMovable(
  db: Db,
  { editionId, id }: MeetingRef,
  from: number,
  now: number,
): Promise<Meeting> {
  const named = await requireOwnMeeting(db, editionId, id, from);
  const { replaces } = named.meeting;
  const { meeting, own } = replaces
    ? await requireOwnMeeting(db, editionId, replaces, from)
    : named;
  if (!isLive(meeting) || meeting.endsAt <= now) throw new Refusal('error.meeting_closed');
  if (meeting.state === 'confirmed' && own.answer !== 'accepted')
    throw new Refusal('error.meeting_not_confirmed');
  for (const to of everyoneIn(meeting, from))
    await authoriseApproach(db, { editionId, from, to, kind: 'proposal' });
  return meeting;
}

/**
 * A request that is not yet agreed moves to the new time. A confirmed meeting stays, and the new
 * time is held beside it until all who are coming have accepted. Everyone else is asked.
 */
export async function proposeTime(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id, input }: MeetingRef & { input: unknown },
): Promise<void> {
  const from = await requireAsker(hub, viewer);
  const proposal = parseOrRefuse(proposalInput, input);
  await changeMeetings(hub, editionId, async (change) => {
    const { db, now } = change;
    const meeting = await requireMovable(db, { editionId, id }, from, now);
    const isAgreed = meeting.state === 'confirmed';
    const accountIds = isAgreed ? acceptedIn(meeting) : everyoneIn(meeting);
    const to = accountIds.filter((accountId) => accountId !== from);
    const earlier = await proposalFor(db, editionId, meeting.id);
    if (earlier) await discardProposal(change, earlier);
    const booking = await findRoom(change, proposal, {
      asker: from,
      accountIds,
      except: meeting.id,
    });
    if (proposal.kind === 'online')
      for (const accountId of to) await requireVideoWanted(db, editionId, accountId);
    const written = isAgreed
      ? db
          .insertInto('meetings')
          .values({ ...booking, editionId, state: 'pending', replaces: meeting.id })
          .returning('id')
      : db
          .updateTable('meetings')
          .set({ ...booking, proposal: meeting.proposal + 1 })
          .where('id', '=', meeting.id)
          .returning('id');
    const { id: meetingId } = await written.executeTakeFirstOrThrow();
    await agree(db, { meetingId, accountId: from }, proposal.sharesEmail);
    const { message, startsAt: latest } = proposal;
    await ask(change, { kind: 'proposal', meetingId, from, to, message, latest });
  });
}

/** A block between someone and any of these people keeps them apart, whoever does the inviting. */
export async function requireWelcome(db: Db, accountId: number, among: number[]): Promise<void> {
  const blocked = await blockedWith(db, accountId);
  if (among.some((id) => blocked.has(id))) throw new Refusal('error.person_unavailable');
}

export async function invite(
  hub: Hub,
  viewer: AccountViewer,
  input: MeetingRef & { accountId: number; message: string },
): Promise<void> {
  const { editionId, id, accountId: to } = input;
  const from = await requireAsker(hub, viewer);
  const { message } = parseOrRefuse(meetingMessageInput, input);
  await changeMeetings(hub, editionId, async (change) => {
    const { db, now } = change;
    const { endsAt: latest } = await confirmedMeetingOf(db, editionId, id, from);
    if (latest <= now) throw new Refusal('error.meeting_closed');
    const meeting = await requireMeeting(db, editionId, id);
    const present = everyoneIn(meeting);
    if (present.includes(to)) throw new Refusal('error.already_in_meeting');
    const max = MEETING_LIMITS.people;
    if (present.length >= max) throw new Refusal('error.meeting_full', { max });
    await authoriseApproach(db, { editionId, from, to, kind: 'invitation' });
    await requireWelcome(db, to, present);
    if (meeting.kind === 'online') await requireVideoWanted(db, editionId, to);
    await requireFree(change, meeting, { asker: from, accountIds: [to] });
    await ask(change, { kind: 'invitation', meetingId: id, from, to: [to], message, latest });
  });
}
