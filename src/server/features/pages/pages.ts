import { contextOf, requireMember } from '#server/features/sites/access.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { PAGE_LIMITS, pageInput, type PageText } from '#shared/pages.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { localeFor } from '#shared/texts/index.ts';

export interface PageEntry {
  id: number;
  inMenu: boolean;
  position: number;
  title: string;
}

export interface CustomPage extends PageEntry, PageText {
  /** Every language, for editing. */
  texts: PageText[];
}

interface Reading {
  editionId: number;
  locale?: string | null;
}

/** Picks the reader's language, else the site's, else any. */
async function languagePicker(
  { db }: Hub,
  { editionId, locale }: Reading,
): Promise<<Text extends { locale: string }>(texts: Text[]) => Text | undefined> {
  const { defaultLang } = (await contextOf(db, editionId)).site;
  return (texts) =>
    texts.find((text) => text.locale === localeFor(locale)) ??
    texts.find((text) => text.locale === localeFor(defaultLang)) ??
    texts[0];
}

export async function listPages(hub: Hub, viewer: Viewer, reading: Reading): Promise<PageEntry[]> {
  requireMember(viewer, reading.editionId);
  const pick = await languagePicker(hub, reading);
  const rows = await hub.db
    .selectFrom('pages')
    .innerJoin('pageTexts', 'pageTexts.pageId', 'pages.id')
    .select(['id', 'inMenu', 'position', 'locale', 'title'])
    .where('editionId', '=', reading.editionId)
    .orderBy('position')
    .orderBy('id')
    .execute();
  return [...Map.groupBy(rows, ({ id }) => id).values()]
    .flatMap((texts) => pick(texts) ?? [])
    .map((row) => ({ ...row, inMenu: row.inMenu === 1 }));
}

export async function readPage(
  hub: Hub,
  viewer: Viewer,
  reading: Reading & { id: number },
): Promise<CustomPage | null> {
  requireMember(viewer, reading.editionId);
  const texts = await hub.db
    .selectFrom('pages')
    .innerJoin('pageTexts', 'pageTexts.pageId', 'pages.id')
    .select(['id', 'inMenu', 'position', 'locale', 'title', 'body'])
    .where('editionId', '=', reading.editionId)
    .where('id', '=', reading.id)
    .orderBy('locale')
    .execute();
  const shown = (await languagePicker(hub, reading))(texts);
  return shown ? { ...shown, inMenu: shown.inMenu === 1, texts } : null;
}

/** Creates a page or, given an id, replaces it in every language. Returns its id. */
export async function savePage(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  id: number | null,
  input: unknown,
): Promise<number> {
  requirePermission(viewer, editionId, 'organise');
  const { texts, inMenu, position } = parseOrRefuse(pageInput, input);
  if (texts.some(({ title, body }) => (title + body).includes('\0')))
    throw new Refusal('error.invalid_input', { field: 'body' });
  const values = { editionId, position, inMenu: Number(inMenu) };

  return hub.db.transaction().execute(async (db) => {
    const own = await db
      .selectFrom('pages')
      .select('id')
      .where('editionId', '=', editionId)
      .execute();
    if (id === null && own.length >= PAGE_LIMITS.perEdition)
      throw new Refusal('error.too_many_pages', { max: PAGE_LIMITS.perEdition });
    if (id !== null && !own.some((page) => page.id === id)) throw new Refusal('error.unknown_page');

    const write =
      id === null
        ? db.insertInto('pages').values(values).returning('id')
        : db.updateTable('pages').set(values).where('id', '=', id).returning('id');
    const { id: pageId } = await write.executeTakeFirstOrThrow();
    await db.deleteFrom('pageTexts').where('pageId', '=', pageId).execute();
    await db
      .insertInto('pageTexts')
      .values(texts.map((text) => ({ ...text, pageId })))
      .execute();
    return pageId;
  });
}

export async function deletePage(
  { db }: Hub,
  viewer: Viewer,
  editionId: number,
  id: number,
): Promise<void> {
  requirePermission(viewer, editionId, 'organise');
  const deleted = await db
    .deleteFrom('pages')
    .where('editionId', '=', editionId)
    .where('id', '=', id)
    .returning('id')
    .execute();
  if (deleted.length === 0) throw new Refusal('error.unknown_page');
}
