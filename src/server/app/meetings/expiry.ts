import { z } from 'zod';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { isLive } from '#shared/meetings.ts';
import { changeMeetings, dropOut } from './change.ts';
import { tellOf } from './notices.ts';
import { acceptedIn, findMeeting } from './stored.ts';

const schema = z.object({ editionId: z.int(), meetingId: z.int() });

/** One is written for each question. It finds nothing to do if that was answered or asked anew. */
export const meetingExpiryJob: JobKind<z.infer<typeof schema>> = {
  name: 'meeting-expiry',
  schema,
  // It frees the slot, which would otherwise still be held when meetings are switched on again.
  switchOf: () => ({}),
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
