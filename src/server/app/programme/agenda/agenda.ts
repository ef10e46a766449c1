import { randomBytes } from 'node:crypto';
import { requireTalk, talksGivenBy } from '#server/app/programme/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import type { ProgramView } from '#shared/profile.ts';
import { calendarFeedPath } from '#shared/programme.ts';
import { scheduleReminder } from './follow-talks.ts';

export interface Agenda {
  savedIds: number[];
  /** The talks that the viewer gives, which are in their agenda whether saved or not. */
  speakingIds: number[];
  notes: { talkId: number; note: string }[];
  programView: ProgramView;
  calendarPath: string | null;
}

export async function talksSavedBy(
  db: Db,
  accountId: number,
  editionId: number,
): Promise<number[]> {
  const rows = await db
    .selectFrom('savedTalks')
    .innerJoin('talks', 'talks.id', 'savedTalks.talkId')
    .select('talkId')
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .execute();
  return rows.map(({ talkId }) => talkId);
}

export async function agendaOf(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<Agenda> {
  const { accountId } = viewer;
  const profile = await db
    .selectFrom('profiles')
    .select('programView')
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  const link = await db
    .selectFrom('calendarLinks')
    .select('token')
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .executeTakeFirst();
  return {
    savedIds: await talksSavedBy(db, accountId, editionId),
    speakingIds: await talksGivenBy(db, accountId, editionId),
    notes: await db
      .selectFrom('talkNotes')
      .innerJoin('talks', 'talks.id', 'talkNotes.talkId')
      .select(['talkId', 'note'])
      .where((eb) => eb.and({ accountId, editionId }))
      .orderBy('talkId')
      .execute(),
    programView: profile?.programView ?? 'list',
    calendarPath: link ? calendarFeedPath(link.token) : null,
  };
}

export async function setSaved(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, talkId, saved }: { editionId: number; talkId: number; saved: boolean },
): Promise<void> {
  const { accountId } = viewer;
  await hub.db.transaction().execute(async (db) => {
    const talk = await requireTalk(db, editionId, talkId);
    if (!saved) {
      await db
        .deleteFrom('savedTalks')
        .where('accountId', '=', accountId)
        .where('talkId', '=', talkId)
        .execute();
      return;
    }
    await db
      .insertInto('savedTalks')
      .values({ accountId, talkId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await scheduleReminder(hub, db, talk);
  });
}

/** Any earlier link stops working. */
export async function newCalendarLink(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<string> {
  const { accountId } = viewer;
  const token = randomBytes(24).toString('base64url');
  await db
    .insertInto('calendarLinks')
    .values({ token, accountId, editionId })
    .onConflict((conflict) => conflict.columns(['accountId', 'editionId']).doUpdateSet({ token }))
    .execute();
  return calendarFeedPath(token);
}
