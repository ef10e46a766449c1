// Those who saved a talk are reminded of it, and told when it moves or is cancelled.
import { z } from 'zod';
import { notify } from '#server/app/notifications/notify.ts';
import type { TalkNews } from '#server/app/programme/changes.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { REMINDER_LEAD } from '#shared/programme.ts';

/** Runs in the transaction of every change to a programme. */
export async function followTalks(hub: Hub, db: Db, news: TalkNews[]): Promise<void> {
  for (const { talkId, kind } of news) {
    const talk = await tellSavers(hub, db, talkId, kind);
    if (talk) await scheduleReminder(hub, db, talk);
  }
}

/** One job a talk, however many have saved it. */
export async function scheduleReminder(
  { clock }: Hub,
  db: Db,
  { id: talkId, startsAt }: { id: number; startsAt: number | null },
): Promise<void> {
  if (startsAt === null || startsAt - REMINDER_LEAD <= clock()) return;
  const when = { runAt: startsAt - REMINDER_LEAD, key: `talk-reminder ${talkId}` };
  await enqueue(db, talkReminderJob, { talkId, startsAt }, when);
}

const reminderSchema = z.object({ talkId: z.int(), startsAt: z.number() });

export const talkReminderJob: JobKind<z.infer<typeof reminderSchema>> = {
  name: 'talk-reminder',
  schema: reminderSchema,
  async run(hub, { talkId, startsAt }) {
    const stillOn = await hub.db
      .selectFrom('talks')
      .select('id')
      .where('id', '=', talkId)
      .where('startsAt', '=', startsAt)
      .where('cancelled', '=', 0)
      .executeTakeFirst();
    // A hub that was off at the time does not remind anyone of what has begun.
    if (stillOn && hub.clock() < startsAt) await tellSavers(hub, hub.db, talkId, 'soon');
  },
};

/** Returns the talk, unless nobody has saved it. */
async function tellSavers(
  { clock }: Hub,
  db: Db,
  talkId: number,
  kind: TalkNews['kind'] | 'soon',
): Promise<{ id: number; startsAt: number | null } | undefined> {
  const savers = await db
    .selectFrom('savedTalks')
    .select('accountId')
    .where('talkId', '=', talkId)
    .execute();
  if (savers.length === 0) return undefined;
  const talk = await db
    .selectFrom('talks')
    .leftJoin('rooms', 'rooms.id', 'talks.roomId')
    .select([
      'talks.id',
      'talks.editionId',
      'title',
      'startsAt',
      'endsAt',
      'revision',
      'rooms.name as room',
    ])
    .where('talks.id', '=', talkId)
    .executeTakeFirstOrThrow();
  const { editionId, title, startsAt, room } = talk;
  const { timezone: timeZone, edition } = await contextOf(db, editionId);
  if (!edition.modules.includes('TIMETABLE') || (talk.endsAt ?? Infinity) < clock()) return talk;

  const accountIds = savers.map(({ accountId }) => accountId);
  await notify(db, accountIds, {
    editionId,
    modules: ['TIMETABLE'],
    category: 'timetable',
    tag: `talk ${talkId} ${kind} ${kind === 'soon' ? startsAt : talk.revision}`,
    path: `/speech/${talkId}`,
    write(t, locale) {
      const format = new Intl.DateTimeFormat(locale, {
        timeZone,
        weekday: 'long',
        day: 'numeric',
        month: 'long',
        hour: 'numeric',
        minute: '2-digit',
      });
      const when = startsAt === null ? t('programme.unscheduled') : format.format(startsAt);
      return {
        title: t(`programme.notice.${kind}`, { title }),
        body: [when, room].filter(Boolean).join(' · '),
      };
    },
  });
  return talk;
}
