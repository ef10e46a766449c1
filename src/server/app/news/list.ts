// What the back office sees.
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { fold } from '#shared/fold.ts';
import { rowId, text } from '#shared/inputs.ts';
import { KINDS, NEWS_LIMITS, STATUSES } from '#shared/news.ts';
import { pageOf, idBefore, type Page } from '#shared/paging.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { ROLES } from '#shared/roles.ts';
import { LOCALES } from '#shared/texts/index.ts';
import { requireWritable } from './access.ts';
import { withAreas, type Area } from './areas.ts';
import type { Named } from './edit.ts';
import { countReaders, type Announcement } from './sending.ts';

export type ListedAnnouncement = Announcement & { areas: Area[]; reads: number };

const language = z.enum(LOCALES).nullish();

const filterSchema = z.object({
  kind: z.enum(KINDS),
  status: z.enum(STATUSES).nullish(),
  language,
  areaId: rowId.nullish(),
  query: text(NEWS_LIMITS.query).nullish(),
  after: z.string().nullish(),
});

const withReads = (db: Db, editionId: number) =>
  db
    .selectFrom('announcements')
    .selectAll()
    .select(
      sql<number>`(SELECT count(*) FROM news_reads WHERE announcement_id = announcements.id)
        + (SELECT count(*) FROM notices
           WHERE announcement_id = announcements.id AND read_at IS NOT NULL)`.as('reads'),
    )
    .where('editionId', '=', editionId);

export async function listAnnouncements(
  { db }: Hub,
  { editionId, ...given }: { editionId: number },
): Promise<Page<ListedAnnouncement>> {
  const filter = parseOrRefuse(filterSchema, given);
  await requireWritable(db, editionId, filter.kind);
  let query = withReads(db, editionId).where('kind', '=', filter.kind);
  if (filter.status) query = query.where('status', '=', filter.status);
  if (filter.language) query = query.where('language', '=', filter.language);
  query = query.where('id', '<', idBefore(filter.after));
  if (filter.areaId) {
    const inArea = db.selectFrom('announcementAreas').select('announcementId');
    query = query.where('id', 'in', inArea.where('areaId', '=', filter.areaId));
  }
  for (const word of fold(filter.query ?? '').match(/\S+/g) ?? []) {
    const pattern = `%${word.replaceAll(/[!%_]/g, '!$&')}%`;
    query = query.where(sql<boolean>`search LIKE ${pattern} ESCAPE '!'`);
  }
  const rows = await query
    .orderBy('id', 'desc')
    .limit(NEWS_LIMITS.page + 1)
    .execute();
  const { items, next } = pageOf(rows, NEWS_LIMITS.page, ({ id }) => `${id}`);
  return { items: await withAreas(db, items), next };
}

export async function showAnnouncement(
  { db }: Hub,
  { editionId, id }: Named,
): Promise<ListedAnnouncement> {
  const [found] = await withAreas(
    db,
    await withReads(db, editionId).where('id', '=', id).execute(),
  );
  if (!found) throw new Refusal('error.announcement_gone');
  await requireWritable(db, editionId, found.kind);
  return found;
}

const readersSchema = z.object({ language, audience: z.enum(ROLES).nullish() });

export async function reachOf(
  { db }: Hub,
  { editionId, ...given }: { editionId: number },
): Promise<number> {
  const readers = parseOrRefuse(readersSchema, given);
  const { audience = null } = readers;
  return countReaders(db, editionId, { audience, language: readers.language ?? null });
}
