import type { Db } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import { acceptedIn, requireOwnMeeting } from './stored.ts';

export interface ConfirmedMeeting {
  id: number;
  startsAt: number;
  endsAt: number;
  online: boolean;
  /** Those who have accepted. */
  memberIds: number[];
}

/** For someone who has accepted it. It checks neither their role, the modules nor the time. */
export async function confirmedMeetingOf(
  db: Db,
  editionId: number,
  meetingId: number,
  accountId: number,
): Promise<ConfirmedMeeting> {
  const { meeting, own } = await requireOwnMeeting(db, editionId, meetingId, accountId);
  if (meeting.state !== 'confirmed' || own.answer !== 'accepted')
    throw new Refusal('error.meeting_not_confirmed');
  const { id, startsAt, endsAt, kind } = meeting;
  return { id, startsAt, endsAt, online: kind === 'online', memberIds: acceptedIn(meeting) };
}
