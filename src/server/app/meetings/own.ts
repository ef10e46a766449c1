// One person's meetings, as that person may see them.
import type { PersonCard } from '#server/app/people/cards.ts';
import { blockedWith, cardsSeenBy } from '#server/app/people/sight.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { LIVE_STATES, MEETING_LIMITS, type MeetingAnswer } from '#shared/meetings.ts';
import { withMembers, type Meeting, type Member } from './stored.ts';

/** All that may be to come, and as many again that are past. */
const LIVE_SHOWN = 2 * MEETING_LIMITS.meetings;
const ENDED_SHOWN = 30;

export interface Companion {
  person: PersonCard;
  answer: MeetingAnswer;
  email: string | null;
}

export interface Message {
  authorId: number;
  text: string;
}

export type OwnMeeting = Omit<Meeting, 'members'> & {
  own: Member;
  others: Companion[];
  messages: Message[];
};

/** In order of time. */
export async function meetingsOf(db: Db, editionId: number, accountId: number): Promise<Meeting[]> {
  const own = db
    .selectFrom('meetingMembers')
    .innerJoin('meetings', 'meetings.id', 'meetingMembers.meetingId')
    .selectAll('meetings')
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .where('hidden', '=', 0);
  const live = own.where('state', 'in', LIVE_STATES).orderBy('startsAt', 'desc').limit(LIVE_SHOWN);
  const ended = own.where('state', 'not in', LIVE_STATES).orderBy('id', 'desc').limit(ENDED_SHOWN);
  const rows = [...(await live.execute()), ...(await ended.execute())];
  return withMembers(
    db,
    rows.toSorted((a, b) => a.startsAt - b.startsAt || a.id - b.id),
  );
}

function messagesFor(reader: number, { members }: Meeting): Message[] {
  const messages = members
    .filter(({ accountId, askedBy }) => accountId === reader || askedBy === reader)
    .flatMap(({ accountId, askedBy, message, reply }) => [
      ...(askedBy && message ? [{ authorId: askedBy, text: message }] : []),
      ...(reply ? [{ authorId: accountId, text: reply }] : []),
    ]);
  // A proposal to several people is kept once for each.
  return [...new Map(messages.map((each) => [`${each.authorId} ${each.text}`, each])).values()];
}

export async function ownMeetings(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<OwnMeeting[]> {
  const reader = viewer.accountId;
  const meetings = await meetingsOf(hub.db, editionId, reader);
  const blocked = await blockedWith(hub.db, reader);
  const cards = await cardsSeenBy(
    hub,
    reader,
    meetings.flatMap(({ members }) => members.map(({ accountId }) => accountId)),
  );
  return meetings.flatMap((meeting) => {
    const own = meeting.members.find(({ accountId }) => accountId === reader);
    if (!own) return [];
    const isOn = meeting.state === 'confirmed' && own.answer === 'accepted';
    const others = meeting.members.flatMap(({ accountId, answer, sharesEmail, email }) => {
      const person = cards.get(accountId);
      const shares = isOn && answer === 'accepted' && sharesEmail && !blocked.has(accountId);
      return person && accountId !== reader ? { person, answer, email: shares ? email : null } : [];
    });
    const messages = messagesFor(reader, meeting).filter(({ authorId }) => !blocked.has(authorId));
    return { ...meeting, own, others, messages };
  });
}

export async function countToAnswer(
  { db, clock }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<number> {
  const { accountId } = viewer;
  const { count } = await db
    .selectFrom('meetingMembers')
    .innerJoin('meetings', 'meetings.id', 'meetingMembers.meetingId')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .where('state', 'in', LIVE_STATES)
    .where('answerBy', '>', clock())
    .executeTakeFirstOrThrow();
  return count;
}
