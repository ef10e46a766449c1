import { blockedWith } from '#server/app/people/sight.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { isLive, meetingMessageInput } from '#shared/meetings.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { changeMeetings, discardProposal, dropOut, settle, type Change } from './change.ts';
import { tellOf } from './notices.ts';
import { agree, requireWelcome, type MeetingRef } from './requests.ts';
import { acceptedIn, everyoneIn, requireMeeting, requireOwnMeeting } from './stored.ts';
import type { Meeting, Member } from './stored.ts';

async function changeOwn(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id }: MeetingRef,
  work: (change: Change, meeting: Meeting, own: Member) => Promise<void>,
): Promise<void> {
  const { accountId } = viewer;
  await changeMeetings(hub, editionId, async (change) => {
    const { meeting, own } = await requireOwnMeeting(change.db, editionId, id, accountId);
    await work(change, meeting, own);
  });
}

export function accept(
  hub: Hub,
  viewer: AccountViewer,
  input: MeetingRef & { proposal: number; sharesEmail: boolean },
): Promise<void> {
  return changeOwn(hub, viewer, input, async (change, meeting, own) => {
    if (!isLive(meeting) || (own.answerBy ?? Infinity) <= change.now)
      throw new Refusal('error.meeting_closed');
    if (meeting.proposal !== input.proposal) throw new Refusal('error.meeting_changed');
    if (own.answer === 'accepted') return;
    const { meetingId, accountId } = own;
    await requireWelcome(change.db, accountId, acceptedIn(meeting));
    await agree(change.db, { meetingId, accountId }, input.sharesEmail);
    const settled = await settle(change, meetingId);
    if (settled.replaces === null)
      await tellOf(change, settled, acceptedIn(meeting), { kind: 'accepted', named: [own] });
    else if (acceptedIn(settled).length === settled.members.length)
      await takeNewTime(change, settled.replaces, settled);
  });
}

/** A guest who had yet to answer was invited for the old time, and that invitation lapses. */
async function takeNewTime(change: Change, id: number, proposal: Meeting): Promise<void> {
  const { db, editionId } = change;
  const before = await requireMeeting(db, editionId, id);
  const { kind, startsAt, endsAt, areaId, tableNumber, place } = proposal;
  await discardProposal(change, proposal);
  await db
    .updateTable('meetings')
    .set({ kind, startsAt, endsAt, areaId, tableNumber, place, proposal: before.proposal + 1 })
    .where('id', '=', id)
    .execute();
  for (const { accountId, sharesEmail } of proposal.members)
    await agree(db, { meetingId: id, accountId }, sharesEmail === 1);
  const guests = everyoneIn(before).filter((one) => !acceptedIn(before).includes(one));
  const moved =
    guests.length > 0 ? await dropOut(change, id, guests, 'expired') : await settle(change, id);
  await tellOf(change, moved, acceptedIn(moved), { kind: 'retimed' });
  await tellOf(change, before, guests, { kind: 'lapsed', named: moved.members });
}

export function decline(
  hub: Hub,
  viewer: AccountViewer,
  input: MeetingRef & { message: string },
): Promise<void> {
  return changeOwn(hub, viewer, input, async (change, meeting, own) => {
    const { message } = parseOrRefuse(meetingMessageInput, input);
    if (!isLive(meeting) || own.answer !== 'invited') throw new Refusal('error.meeting_closed');
    const { accountId, askedBy } = own;
    const settled = await dropOut(change, meeting.id, [accountId], 'declined', message);
    const news = { kind: 'declined' as const, named: [own] };
    const asker = acceptedIn(meeting).filter((id) => id === askedBy);
    const others = acceptedIn(meeting).filter((id) => id !== askedBy);
    // The reason is for whoever asked, and does not get round a block.
    const reason = (await blockedWith(change.db, accountId)).has(askedBy ?? 0) ? '' : message;
    await tellOf(change, settled, asker, { ...news, message: reason });
    await tellOf(change, settled, others, news);
  });
}

/** Withdraws, cancels or leaves a meeting that is to come. Any meeting then goes from its member's list. */
export function remove(hub: Hub, viewer: AccountViewer, ref: MeetingRef): Promise<void> {
  return changeOwn(hub, viewer, ref, async (change, meeting, own) => {
    if (isLive(meeting) && meeting.endsAt > change.now) {
      const settled = await dropOut(change, meeting.id, [own.accountId], 'cancelled');
      const kind = isLive(settled) ? 'left' : 'cancelled';
      await tellOf(change, settled, everyoneIn(meeting, own.accountId), { kind, named: [own] });
    }
    await change.db
      .updateTable('meetingMembers')
      .set({ hidden: 1 })
      .where('meetingId', '=', meeting.id)
      .where('accountId', '=', own.accountId)
      .execute();
    change.touched.add(own.accountId);
  });
}
