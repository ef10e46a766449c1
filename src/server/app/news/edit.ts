import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { z } from 'zod';
import { announcementBatch } from '#server/app/notifications/tell.ts';
import { recordChange, type Author, type Change } from '#server/core/audit/log.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { cancelBatch, cancelJob, enqueue } from '#server/platform/jobs/queue.ts';
import { apart } from '#server/platform/write.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { fold } from '#shared/fold.ts';
import { announcementInput, NEWS_LIMITS } from '#shared/news.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { lockAnnouncement, requireWritable } from './access.ts';
import { areasOf } from './areas.ts';
import { releasePictures, requirePictures } from './pictures.ts';
import {
  hasReaders,
  newsTopic,
  publish,
  tellOpenApps,
  publishDueJob,
  type Announcement,
} from './sending.ts';

const NOTICES_A_STATEMENT = 1000;

type Input = z.output<typeof announcementInput>;

export interface Named {
  editionId: number;
  id: number;
}

const scheduleKey = (id: number): string => `announcement ${id}`;

async function find(db: Db, { editionId, id }: Named): Promise<Announcement> {
  const found = await db
    .selectFrom('announcements')
    .selectAll()
    .where('id', '=', id)
    .where('editionId', '=', editionId)
    .executeTakeFirst();
  if (!found) throw new Refusal('error.announcement_gone');
  return found;
}

function columnsOf(input: Input) {
  const { title, message, language, audience, imageId, iconId, badgeId } = input;
  const link = input.typology === 'external' ? input.link : null;
  const search = fold(`${title} ${message}`);
  return { title, message, search, language, audience, link, imageId, iconId, badgeId };
}

/** Anything that is to go out now is a draft until `publish` has it. */
const waitingOf = ({ status, scheduledAt }: Input): Pick<Announcement, 'status' | 'scheduledAt'> =>
  status === 'scheduled' ? { status, scheduledAt } : { status: 'draft', scheduledAt: null };

async function create(hub: Hub, db: Db, editionId: number, input: Input): Promise<Announcement> {
  const { count } = await db
    .selectFrom('announcements')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('editionId', '=', editionId)
    .executeTakeFirstOrThrow();
  if (count >= NEWS_LIMITS.announcements)
    throw new Refusal('error.too_many_announcements', { max: NEWS_LIMITS.announcements });
  const row = { editionId, kind: input.kind, createdAt: hub.clock() };
  return db
    .insertInto('announcements')
    .values({ ...row, ...columnsOf(input), ...waitingOf(input) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** What is stored, as its form would send it. Whether one that has gone may change is for `change`. */
async function lockedInput(db: Db, named: Named): Promise<object> {
  await lockAnnouncement(db, named.id);
  const { kind: _, status, ...stored } = await find(db, named);
  const areas = await db
    .selectFrom('announcementAreas')
    .select('areaId')
    .where('announcementId', '=', named.id)
    .orderBy('areaId')
    .execute();
  return {
    ...stored,
    ...(status !== 'published' && { status }),
    typology: stored.link ? 'external' : 'standard',
    areaIds: areas.map(({ areaId }) => areaId),
  };
}

async function change(hub: Hub, db: Db, named: Named, input: Input): Promise<Announcement> {
  await lockAnnouncement(db, named.id);
  const before = await find(db, named);
  if (before.kind !== input.kind) throw new Refusal('error.announcement_gone');
  const isOut = before.status === 'published';
  const sameReaders = before.language === input.language && before.audience === input.audience;
  if (isOut && !(input.status === 'published' && sameReaders))
    throw new Refusal('error.already_sent');
  await releasePictures(hub, db, before);
  await cancelJob(db, scheduleKey(named.id));
  return db
    .updateTable('announcements')
    .set({ ...columnsOf(input), ...(!isOut && waitingOf(input)) })
    .where('id', '=', named.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function setAreas(db: Db, { editionId, id }: Named, areaIds: number[]): Promise<void> {
  const known = new Set((await areasOf(db, editionId)).map((area) => area.id));
  if (!areaIds.every((areaId) => known.has(areaId))) throw new Refusal('error.area_gone');
  await db.deleteFrom('announcementAreas').where('announcementId', '=', id).execute();
  const rows = [...new Set(areaIds)].map((areaId) => ({ announcementId: id, areaId }));
  if (rows.length > 0) await db.insertInto('announcementAreas').values(rows).execute();
}

const LOGGED_AS = {
  news: {
    draft: 'draftNews',
    scheduled: 'scheduleNews',
    published: 'correctNews',
    sent: 'sendNews',
  },
  push: {
    draft: 'draftPush',
    scheduled: 'schedulePush',
    published: 'correctPush',
    sent: 'sendPush',
  },
} as const;

const changeOf = (
  { editionId, kind, title }: Announcement,
  outcome: keyof typeof LOGGED_AS.news,
): Change => ({ editionId, action: LOGGED_AS[kind][outcome], subject: title });

/** Saves it in the status asked for. What has gone out can be corrected, and is not sent again. */
export async function saveAnnouncement(
  hub: Hub,
  author: Author,
  { editionId, id, was }: Edited & { editionId: number; id?: number | null },
  given: unknown,
): Promise<number> {
  const stored = id && was ? await lockedInput(hub.db, { editionId, id }) : null;
  const edited = mergeEdit(stored, parseOrRefuse(announcementInput, given), was);
  const input = parseOrRefuse(announcementInput, edited);
  const context = await requireWritable(hub.db, editionId, input.kind);
  if (input.status !== 'draft' && !hasReaders(context, input.kind))
    throw new Refusal('error.news_off');
  const wait = (input.scheduledAt ?? 0) - hub.clock();
  if (input.status === 'scheduled' && !(wait > 0 && wait <= NEWS_LIMITS.scheduleAhead))
    throw new Refusal('error.invalid_schedule');

  const { saved, sent } = await hub.db.transaction().execute(async (db) => {
    await requirePictures(db, editionId, input);
    const row = await (id
      ? change(hub, db, { editionId, id }, input)
      : create(hub, db, editionId, input));
    await setAreas(db, row, input.areaIds ?? []);
    if (row.status === 'scheduled') {
      const when = { runAt: row.scheduledAt ?? 0, key: scheduleKey(row.id) };
      await enqueue(db, publishDueJob, { id: row.id }, { ...when, priority: 'urgent' });
    }
    const goesOut = input.status === 'published' && row.status !== 'published';
    await recordChange({ ...hub, db }, author, changeOf(row, goesOut ? 'sent' : row.status));
    return { saved: row, sent: goesOut && (await publish(hub, db, row.id)) };
  });
  if (sent) tellOpenApps(hub, sent);
  else if (saved.status === 'published') hub.pubsub.publish(newsTopic(editionId));
  return saved.id;
}

/** Sends a draft or a scheduled one as it is stored. Asking twice sends it once. */
export async function sendAnnouncement(hub: Hub, author: Author, named: Named): Promise<void> {
  const sent = await hub.db.transaction().execute(async (db) => {
    await lockAnnouncement(db, named.id);
    const { kind, status } = await find(db, named);
    const context = await requireWritable(db, named.editionId, kind);
    if (!hasReaders(context, kind)) throw new Refusal('error.news_off');
    if (status === 'published') return undefined;
    await cancelJob(db, scheduleKey(named.id));
    const row = await publish(hub, db, named.id);
    await recordChange({ ...hub, db }, author, changeOf(row, 'sent'));
    return row;
  });
  if (sent) tellOpenApps(hub, sent);
}

/** Takes it out of feeds and inboxes, and stops the mail and pushes that have not left. */
export async function deleteAnnouncement(hub: Hub, named: Named): Promise<void> {
  const { editionId, id } = named;
  const found = await find(hub.db, named);
  await requireWritable(hub.db, editionId, found.kind);
  const batch = announcementBatch({ announcementId: id }) ?? '';
  await cancelBatch(apart(hub).db, batch);
  await forgetNotices(apart(hub).db, id);
  await hub.db.transaction().execute(async (db) => {
    await db.deleteFrom('announcements').where('id', '=', id).execute();
    await cancelJob(db, scheduleKey(id));
    await cancelBatch(db, batch);
    await releasePictures(hub, db, found);
  });
  if (found.status === 'published') hub.pubsub.publish(newsTopic(editionId));
}

/** In short statements: left to the cascade, a crowd's notices would hold up the desks. */
async function forgetNotices(db: Db, id: number): Promise<void> {
  const some = db.selectFrom('notices').select('id').where('announcementId', '=', id);
  const deletion = db.deleteFrom('notices').where('id', 'in', some.limit(NOTICES_A_STATEMENT));
  while ((await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0) await letOthersRun();
}
