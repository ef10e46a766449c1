// An announcement is published by one transaction, and its people are then told a slice at a time.
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { notify } from '#server/app/notifications/notify.ts';
import { announcementBatch } from '#server/app/notifications/tell.ts';
import { contextOf, type EditionContext } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { INBOX_PATH, newsPath, type AnnouncementKind } from '#shared/news.ts';
import { summaryOf } from '#shared/push.ts';
import type { Role } from '#shared/roles.ts';
import { hasModule } from '#shared/site.ts';
import { localeAtSite, localeFor, type Locale } from '#shared/texts/index.ts';
import { lockAnnouncement } from './access.ts';

const PEOPLE_A_SLICE = 500;

export type Announcement = Selectable<Tables['announcements']>;

export interface Readers {
  language: Locale | null;
  audience: Role | null;
}

/** What open apps hear of a news item that has just come out. */
export interface Headline extends Readers {
  id: number;
  title: string;
  summary: string;
}

export const newsTopic = (editionId: number): string => `news:${editionId}`;

export const hasReaders = ({ edition }: EditionContext, kind: AnnouncementKind): boolean =>
  hasModule(edition.modules, [kind === 'news' ? 'NEWS' : 'PUSH']);

const membersOf = (db: Db, editionId: number, { audience }: Readers) =>
  db
    .selectFrom('roles')
    .innerJoin('accounts', 'accounts.id', 'roles.accountId')
    .where('editionId', '=', editionId)
    .$if(audience !== null, (query) => query.where('role', '=', audience));

const reads = ({ site }: EditionContext, { language }: Readers, locale: string | null): boolean =>
  language === null || localeAtSite(site, localeFor(locale)) === language;

export async function countReaders(db: Db, editionId: number, readers: Readers): Promise<number> {
  const context = await contextOf(db, editionId);
  const groups = await membersOf(db, editionId, readers)
    .select(({ fn }) => ['locale', fn.count<number>('accountId').distinct().as('people')])
    .groupBy('locale')
    .execute();
  return groups
    .filter(({ locale }) => reads(context, readers, locale))
    .reduce((sum, { people }) => sum + people, 0);
}

/** Call it holding the announcement's lock, and `tellOpenApps` once that has committed. */
export async function publish({ clock }: Hub, db: Db, id: number): Promise<Announcement> {
  await queueSlice(db, id, 0);
  return db
    .updateTable('announcements')
    .set({ status: 'published', sentAt: clock() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function tellOpenApps({ pubsub }: Hub, sent: Announcement): void {
  if (sent.kind !== 'news') return;
  const { id, title, language, audience } = sent;
  const headline: Headline = { id, title, language, audience, summary: summaryOf(sent.message) };
  pubsub.publish(newsTopic(sent.editionId), JSON.stringify(headline));
}

const dueSchema = z.object({ id: z.int() });

export const publishDueJob: JobKind<z.infer<typeof dueSchema>> = {
  name: 'publish-announcement',
  schema: dueSchema,
  async run(hub, { id }) {
    const sent = await hub.db.transaction().execute(async (db) => {
      await lockAnnouncement(db, id);
      const due = await db
        .selectFrom('announcements')
        .select(['editionId', 'kind'])
        .where('id', '=', id)
        .where('status', '=', 'scheduled')
        .where('scheduledAt', '<=', hub.clock())
        .executeTakeFirst();
      if (!due) return undefined;
      if (hasReaders(await contextOf(db, due.editionId), due.kind)) return publish(hub, db, id);
      const draft = { status: 'draft', scheduledAt: null } as const;
      await db.updateTable('announcements').set(draft).where('id', '=', id).execute();
      return undefined;
    });
    if (sent) tellOpenApps(hub, sent);
  },
};

const sliceSchema = z.object({ id: z.int(), after: z.int() });

const queueSlice = (db: Db, id: number, after: number): Promise<void> =>
  enqueue(db, announceJob, { id, after }, { batch: announcementBatch({ announcementId: id }) });

/** The next slice queues behind this one's batches, so other notices never wait for a whole crowd. */
export const announceJob: JobKind<z.infer<typeof sliceSchema>> = {
  name: 'announce',
  schema: sliceSchema,
  run: (hub, { id, after }) =>
    hub.db.transaction().execute(async (db) => {
      await lockAnnouncement(db, id);
      const sent = await db
        .selectFrom('announcements')
        .selectAll()
        .where('id', '=', id)
        .where('toldUpTo', '=', after)
        .executeTakeFirst();
      if (!sent) return;
      const { editionId, kind, title, message } = sent;
      const members = await membersOf(db, editionId, sent)
        .select(['accountId', 'locale'])
        .distinct()
        .where('accountId', '>', after)
        .orderBy('accountId')
        .limit(PEOPLE_A_SLICE)
        .execute();
      const toldUpTo = members.at(-1)?.accountId;
      if (toldUpTo === undefined) return;

      const context = await contextOf(db, editionId);
      const accountIds = members
        .filter(({ locale }) => reads(context, sent, locale))
        .map(({ accountId }) => accountId);
      await notify(db, accountIds, {
        editionId,
        modules: [kind === 'news' ? 'NEWS' : 'PUSH'],
        category: 'news',
        tag: `announcement ${id}`,
        path: kind === 'news' ? newsPath(id) : INBOX_PATH,
        announcementId: id,
        write: () => ({ title, body: kind === 'news' ? summaryOf(message) : message }),
      });
      await db
        .updateTable('announcements')
        .set({ toldUpTo, recipients: sent.recipients + accountIds.length })
        .where('id', '=', id)
        .execute();
      if (members.length === PEOPLE_A_SLICE) await queueSlice(db, id, toldUpTo);
    }),
};
