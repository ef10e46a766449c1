import { z } from 'zod';
import { setGroupChat } from '#server/app/chat/conversations.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { cancelJob, enqueue } from '#server/platform/jobs/queue.ts';
import { MEETING_REMINDER_LEAD, type MeetingState } from '#shared/meetings.ts';
import { tellOf } from './notices.ts';
import { planOf } from './plan.ts';
import { findMeeting } from './stored.ts';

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
  else if (when.runAt > now) await enqueue(db, meetingReminderJob, { editionId, meetingId }, when);

  // Its people get a group chat once it is confirmed, and lose it when they drop out or it ends.
  const chat = { editionId, key: `meeting:${meetingId}` };
  const chats = db.selectFrom('conversations').select('id').where('kind', '=', 'group');
  if (state === 'confirmed' || (await chats.where((eb) => eb.and(chat)).executeTakeFirst()))
    await setGroupChat(db, { ...chat, title: '', memberIds: meeting.memberIds });
}

const schema = z.object({ editionId: z.int(), meetingId: z.int() });

export const meetingReminderJob: JobKind<z.infer<typeof schema>> = {
  name: 'meeting-reminder',
  schema,
  async run({ db, clock }, { editionId, meetingId }) {
    const now = clock();
    const meeting = await findMeeting(db, editionId, meetingId);
    if (meeting?.state !== 'confirmed') return;
    // A hub that was off at the time does not remind anyone of what has begun.
    if (now >= meeting.startsAt || now < meeting.startsAt - MEETING_REMINDER_LEAD) return;
    const scene = { db, editionId, now, plan: await planOf(db, editionId) };
    const coming = meeting.members.filter(({ answer }) => answer === 'accepted');
    for (const member of coming) {
      const named = coming.filter((other) => other !== member);
      await tellOf(scene, meeting, [member.accountId], { kind: 'soon', named });
    }
  },
};
