// Tells one batch of people, in a constant number of statements: inbox, mail, push and open apps.
import { setTimeout as rest } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { fileUrl } from '#server/core/files/urls.ts';
import { isLocalHost } from '#server/core/mail/letterhead.ts';
import { DEFAULT_CHANNELS } from '#server/app/profiles/preferences.ts';
import { mailJob } from '#server/core/mail/queue-mail.ts';
import { contextOf, type EditionContext } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { switchSchema } from '#server/platform/jobs/kind.ts';
import { enqueue, enqueueMany } from '#server/platform/jobs/queue.ts';
import { CATEGORIES, type Channel } from '#shared/profile.ts';
import { clip, PUSH_LIMITS, type PushMessage } from '#shared/push.ts';
import { localeAtSite, localeFor, LOCALES } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import type { Locale } from '#shared/texts/index.ts';
import { PUSH_LIFE, webPushJob } from './web-push.ts';

/** A push service takes 4,096 bytes, and a notice between hubs 8,000 with its topics. */
const MESSAGE_BYTES = 3800;
const REST_MS = 40;

const wordsSchema = z.object({ title: z.string(), body: z.string() });
export type Words = z.infer<typeof wordsSchema>;

export const tellingSchema = switchSchema.extend({
  editionId: z.int(),
  accountIds: z.array(z.int()),
  category: z.enum(CATEGORIES),
  tag: z.string(),
  path: z.string(),
  words: z.record(z.enum(LOCALES), wordsSchema),
  announcementId: z.int().optional(),
  /** Its mail and pushes give way to those that are meant for one person. */
  isCrowd: z.boolean().optional(),
});
type Telling = z.infer<typeof tellingSchema>;

const switchOf = ({ editionId, modules }: Telling): z.infer<typeof switchSchema> => ({
  editionId,
  modules,
});

/** What an open app hears. */
export interface Arrival extends PushMessage {
  noticeTag: string;
  inInbox: boolean;
  /** Its reader wants pushes of this category. */
  alerts: boolean;
}

export const inboxTopic = (editionId: number, accountId: number): string =>
  `inbox:${editionId}:${accountId}`;

/** Labels the jobs of an announcement, so that deleting it stops them. */
export const announcementBatch = (of: { announcementId?: number }): string | undefined =>
  of.announcementId === undefined ? undefined : `announcement ${of.announcementId}`;

/** It lasts as long as a push can wait. */
export const pictureUrl = (hub: Hub, id?: string | null): string | null =>
  id ? fileUrl(hub, id, PUSH_LIFE) : null;

interface Person {
  id: number;
  email: string;
  locale: Locale;
  channel: Channel;
}

interface Scene {
  hub: Hub;
  db: Db;
  telling: Telling;
  context: EditionContext;
  announcement?: Selectable<Tables['announcements']>;
}

const wants = (way: Channel) => (person: Person) =>
  person.channel === way || person.channel === 'ALL';

export async function tell(hub: Hub, telling: Telling): Promise<void> {
  const { editionId, announcementId } = telling;
  const arrivals = await hub.db.transaction().execute(async (db) => {
    const context = await contextOf(db, editionId);
    const scene: Scene = { hub, db, telling, context };
    if (announcementId !== undefined) {
      const announcements = db.selectFrom('announcements').selectAll();
      scene.announcement = await announcements.where('id', '=', announcementId).executeTakeFirst();
      if (!scene.announcement) return [];
    }

    const inInbox = scene.announcement?.kind !== 'news';
    const people = await record(scene, await peopleOf(scene), inInbox);
    const heard: [Person[], Arrival][] = [];
    for (const [locale, readers] of Map.groupBy(people, (person) => person.locale)) {
      const message = messageOf(scene, locale);
      await queueMails(scene, locale, readers.filter(wants('MAIL')));
      await queuePush(scene, message, readers.filter(wants('PUSH')));
      for (const [alerts, group] of Map.groupBy(readers, wants('PUSH'))) {
        if (alerts || inInbox)
          heard.push([group, { ...message, noticeTag: telling.tag, inInbox, alerts }]);
      }
    }
    return heard;
  });
  for (const [people, arrival] of arrivals) {
    const topics = people.map(({ id }) => inboxTopic(editionId, id));
    hub.pubsub.publish(topics, JSON.stringify(arrival));
  }
  // Back to back, a crowd's batches would fill every turn of the loop that scans and sockets need.
  if (telling.isCrowd) await rest(REST_MS);
}

/** Those who still have a role in the edition. */
async function peopleOf({ db, telling, context }: Scene): Promise<Person[]> {
  const rows = await db
    .selectFrom('accounts')
    .innerJoin('roles', 'roles.accountId', 'accounts.id')
    .leftJoin('notificationSettings as chosen', (join) =>
      join.onRef('chosen.accountId', '=', 'accounts.id').on('category', '=', telling.category),
    )
    .select(['id', 'email', 'locale', 'channel'])
    .distinct()
    .where('editionId', '=', telling.editionId)
    .where('roles.accountId', 'in', telling.accountIds)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    locale: localeAtSite(context.site, localeFor(row.locale)),
    channel: row.channel ?? DEFAULT_CHANNELS[telling.category],
  }));
}

/** Returns those who had not been told before. */
async function record(scene: Scene, people: Person[], inInbox: boolean): Promise<Person[]> {
  if (people.length === 0) return [];
  const { editionId, category, tag, path, announcementId, words } = scene.telling;
  const notice = { editionId, category, tag, path, announcementId, createdAt: scene.hub.clock() };
  const added = await scene.db
    .insertInto('notices')
    .values(
      people.map(({ id, locale }) => ({
        ...notice,
        ...words[locale],
        accountId: id,
        inInbox: inInbox ? 1 : 0,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('accountId')
    .execute();
  const fresh = new Set(added.map(({ accountId }) => accountId));
  return people.filter(({ id }) => fresh.has(id));
}

function messageOf({ hub, telling, context, announcement }: Scene, locale: Locale): PushMessage {
  const { title, body } = telling.words[locale];
  const message = {
    id: `${telling.editionId} ${telling.tag}`,
    title: clip(title, PUSH_LIMITS.title),
    body: clip(body, PUSH_LIMITS.body),
    base: context.base,
    path: telling.path,
    image: pictureUrl(hub, announcement?.imageId),
    badge: pictureUrl(hub, announcement?.badgeId),
  };
  const extras = {
    link: announcement?.link,
    icon: pictureUrl(hub, announcement?.iconId) ?? context.site.appIcon,
  };
  const whole = { ...message, ...extras };
  // Without its link it leads to the page in the app, which has the link.
  return Buffer.byteLength(JSON.stringify(whole)) <= MESSAGE_BYTES ? whole : message;
}

async function queueMails(scene: Scene, locale: Locale, people: Person[]): Promise<void> {
  if (people.length === 0) return;
  const { db, telling, context, announcement } = scene;
  const { title, body } = telling.words[locale];
  const { t } = createTranslator(locale);
  const label = telling.category === 'timetable' ? 'programme.notice.open' : 'news.openInApp';
  const letter = {
    subject: title,
    paragraphs: announcement?.link ? [body, announcement.link] : [body],
    action: { label: t(label), path: context.base + telling.path },
    footnote: t('news.mailFootnote'),
  };
  const mails = people.map(({ email: to }) => ({
    payload: { ...switchOf(telling), siteId: context.siteId, to, letter },
    about: to,
  }));
  const priority = telling.isCrowd ? 'bulk' : 'normal';
  await enqueueMany(db, mailJob, mails, { priority, batch: announcementBatch(telling) });
}

async function queuePush(scene: Scene, message: PushMessage, people: Person[]): Promise<void> {
  if (people.length === 0) return;
  const { hub, db, telling, context } = scene;
  const accountIds = people.map(({ id }) => id);
  const devices = await db
    .selectFrom('pushDevices')
    .select('id')
    .where('accountId', 'in', accountIds)
    .where('siteId', '=', context.siteId)
    .where('allowed', '=', 1)
    .execute();
  if (devices.length === 0) return;
  // The library warns of a local web address at every batch.
  const email = context.site.supportEmail ?? (isLocalHost(context.url) && 'postmaster@localhost');
  const batch = announcementBatch(telling);
  const push = {
    ...switchOf(telling),
    deviceIds: devices.map(({ id }) => id),
    message: JSON.stringify(message),
    contact: email ? `mailto:${email}` : `https://${context.url}`,
    expiresAt: hub.clock() + PUSH_LIFE,
    round: 0,
    batch,
  };
  const runAt = telling.isCrowd ? hub.clock() : 0;
  await enqueue(db, webPushJob, push, { priority: 'push', runAt, batch });
}
