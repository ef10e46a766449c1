import { z } from 'zod';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { isLive, MEETING_REMINDER_LEAD } from '#shared/meetings.ts';
import { changeMeetings, dropOut } from './change.ts';
import { tellOf } from './notices.ts';
import { planOf } from './plan.ts';
import { acceptedIn, findMeeting } from './stored.ts';

const schema = z.object({ editionId: z.int(), meetingId: z.int() });
type MeetingJob = JobKind<z.infer<typeof schema>>;

/** One is written for each question. It finds nothing to do if that was answered or asked anew. */
const expiry: MeetingJob = {
  schema,
  run: (hub, { editionId, meetingId }) =>
    changeMeetings(hub, editionId, async (change) => {
      const meeting = await findMeeting(change.db, editionId, meetingId);
      if (!meeting || !isLive(meeting)) return;
      const silent = meeting.members.filter(({ answerBy }) => (answerBy ?? Infinity) <= change.now);
      if (silent.length === 0) return;
      const ids = silent.map(({ accountId }) => accountId);
      const settled = await dropOut(change, meetingId, ids, 'expired');
      const waiting = meeting.members.filter(({ answer }) => answer === 'accepted');
      await tellOf(change, settled, acceptedIn(meeting), { kind: 'unanswered', named: silent });
      await tellOf(change, settled, ids, { kind: 'lapsed', named: waiting });
    }),
};

const reminder: MeetingJob = {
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

export const MEETINGS_JOBS = { 'meeting-expiry': expiry, 'meeting-reminder': reminder };
