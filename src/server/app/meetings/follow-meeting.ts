import { setGroupChat } from '#server/app/chat/conversations.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { cancelJob, enqueue } from '#server/platform/jobs/queue.ts';
import { MEETING_REMINDER_LEAD, type MeetingState } from '#shared/meetings.ts';

export interface MeetingStanding {
  id: number;
  editionId: number;
  state: MeetingState;
  startsAt: number;
  endsAt: number;
  /** Those who have accepted. Nobody, once it is declined, cancelled or expired. */
  memberIds: number[];
}

/** Runs in the transaction of every change to a meeting's state, time, place or people. */
export async function followMeeting(db: Db, meeting: MeetingStanding, now: number): Promise<void> {
  const { id: meetingId, editionId, state, startsAt } = meeting;
  const when = { key: `meeting-reminder ${meetingId}`, runAt: startsAt - MEETING_REMINDER_LEAD };
  if (state !== 'confirmed') await cancelJob(db, when.key);
  else if (when.runAt > now) await enqueue(db, 'meeting-reminder', { editionId, meetingId }, when);

  // Its people get a group chat once it is confirmed, and lose it when they drop out or it ends.
  const chat = { editionId, key: `meeting:${meetingId}` };
  const chats = db.selectFrom('conversations').select('id').where('kind', '=', 'group');
  if (state === 'confirmed' || (await chats.where((eb) => eb.and(chat)).executeTakeFirst()))
    await setGroupChat(db, { ...chat, title: '', memberIds: meeting.memberIds });
}
