import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { isLive } from '#shared/meetings.ts';
import { beginChange, settle } from './change.ts';
import { tagsNaming, tellOf } from './notices.ts';
import { everyoneIn } from './stored.ts';

/** Its meetings go on without it or are cancelled, and nothing is left that names it. */
async function leaveMeetings(db: Db, accountId: number): Promise<void> {
  const own = db
    .selectFrom('meetingMembers')
    .innerJoin('meetings', 'meetings.id', 'meetingMembers.meetingId')
    .where('accountId', '=', accountId);
  const editions = await own.select('editionId').distinct().orderBy('editionId').execute();
  for (const { editionId } of editions) {
    const change = await beginChange(db, editionId, Date.now());
    const meetings = own.select(['id', 'state']).where('editionId', '=', editionId);
    for (const before of await meetings.execute()) {
      const members = db.deleteFrom('meetingMembers').where('meetingId', '=', before.id);
      await members.where('accountId', '=', accountId).execute();
      const meeting = await settle(change, before.id);
      const kind = isLive(meeting) ? 'left' : 'cancelled';
      if (isLive(before)) await tellOf(change, meeting, everyoneIn(meeting), { kind });
    }
  }
  await db
    .deleteFrom('notices')
    .where('category', '=', 'appointment')
    .where('tag', 'like', tagsNaming(accountId))
    .execute();
}

export const MEETINGS_DATA: Record<string, PersonalData> = {
  disabledSlots: rowsIn('busyTimes'),
  meetings: {
    read: (db, id) =>
      db
        .selectFrom('meetingMembers')
        .innerJoin('meetings', 'meetings.id', 'meetingMembers.meetingId')
        .select(['id', 'editionId', 'state', 'kind', 'startsAt', 'endsAt', 'place', 'tableNumber'])
        .select(['answer', 'sharesEmail', 'message as messageReceived', 'reply'])
        .where('accountId', '=', id)
        .execute(),
    erase: leaveMeetings,
  },
  meetingMessagesSent: {
    read: (db, id) =>
      db
        .selectFrom('meetingMembers')
        .select(['meetingId', 'askedAt', 'message'])
        .where('askedBy', '=', id)
        .execute(),
    erase: (db, id) =>
      db
        .updateTable('meetingMembers')
        .set({ message: '', askedBy: null })
        .where('askedBy', '=', id)
        .execute(),
  },
};
