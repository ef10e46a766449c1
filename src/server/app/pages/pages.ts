import { blockedWith } from '#server/app/people/sight.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Hub } from '#server/platform/hub.ts';
import { rolesIn, type Viewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import {
  PAGE_LIMITS,
  pageIdIn,
  pageInput,
  toStore,
  type PageKind,
  type PageText,
} from '#shared/pages.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { hasModule } from '#shared/site.ts';
import { localeAtSite, localeFor } from '#shared/texts/index.ts';
import { peopleOn, replacePeople, type PagePerson } from './people.ts';

export interface PageEntry {
  id: number;
  kind: PageKind;
  inMenu: boolean;
  position: number;
  title: string;
}

export interface CustomPage extends PageEntry, PageText {
  /** Every language, for editing. */
  texts: PageText[];
  people: PagePerson[];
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
  const pick = await languagePicker(hub, reading);
  const { modules } = (await contextOf(hub.db, reading.editionId)).edition;
  const withPeople =
    hasModule(modules, ['PEOPLE_PAGE']) || can(rolesIn(viewer, reading.editionId), 'organise');
  const rows = await hub.db
    .selectFrom('pages')
    .innerJoin('pageTexts', 'pageTexts.pageId', 'pages.id')
    .select(['id', 'kind', 'inMenu', 'position', 'locale', 'title'])
    .$if(!withPeople, (pages) => pages.where('kind', '=', 'text'))
    .where('editionId', '=', reading.editionId)
    .orderBy('position')
    .orderBy('id')
    .execute();
  return [...Map.groupBy(rows, ({ id }) => id).values()]
    .flatMap((texts) => pick(texts) ?? [])
    .map((row) => ({ ...row, inMenu: row.inMenu === 1 }));
}

type PageReading = Reading & { id: number };

async function loadPage(hub: Hub, reading: PageReading): Promise<CustomPage | null> {
  const texts = await hub.db
    .selectFrom('pages')
    .innerJoin('pageTexts', 'pageTexts.pageId', 'pages.id')
    .select(['id', 'kind', 'inMenu', 'position', 'locale', 'title', 'body'])
    .where('editionId', '=', reading.editionId)
    .where('id', '=', reading.id)
    .orderBy('locale')
    .execute();
  const shown = (await languagePicker(hub, reading))(texts);
  if (!shown) return null;
  const people = shown.kind === 'people' ? await peopleOn(hub, reading.editionId, shown.id) : [];
  return { ...shown, inMenu: shown.inMenu === 1, texts, people };
}

export async function readPage(
  hub: Hub,
  viewerId: number,
  reading: PageReading,
  kind: PageKind,
): Promise<CustomPage | null> {
  const page = await loadPage(hub, reading);
  if (page?.kind !== kind) return null;
  const unseen = await blockedWith(hub.db, viewerId);
  const people = page.people.filter((one) => !one.hidden && !unseen.has(one.accountId ?? 0));
  return { ...page, people };
}

/** A page of either kind, whatever modules are on, for editing. */
export function readDraft(hub: Hub, reading: PageReading): Promise<CustomPage | null> {
  return loadPage(hub, reading);
}

/** As the editor would send it: the site's own language first. */
async function storedInput(hub: Hub, editionId: number, id: number): Promise<object | null> {
  const page = await loadPage(hub, { editionId, id });
  if (!page) return null;
  const first = localeAtSite((await contextOf(hub.db, editionId)).site, undefined);
  const texts = page.texts
    .map(({ locale, title, body }) => ({ locale, title, body }))
    .toSorted((a, b) => Number(b.locale === first) - Number(a.locale === first));
  const people = page.people.map(toStore);
  return { ...page, texts, people };
}

/** Creates a page or, given an id, replaces it in every language. Returns its id. */
export async function savePage(
  hub: Hub,
  editionId: number,
  id: number | null,
  input: unknown,
  was?: Edited['was'],
): Promise<number> {
  const given = parseOrRefuse(pageInput, input);
  if (given.texts.some(({ title, body }) => (title + body).includes('\0')))
    throw new Refusal('error.invalid_input', { field: 'body' });

  // Under the edition's lock, so that two saves take turns.
  return changeRoster(hub, editionId, async ({ db }) => {
    const own = await db
      .selectFrom('pages')
      .select('id')
      .where('editionId', '=', editionId)
      .execute();
    if (id === null && own.length >= PAGE_LIMITS.perEdition)
      throw new Refusal('error.too_many_pages', { max: PAGE_LIMITS.perEdition });
    if (id !== null && !own.some((page) => page.id === id)) throw new Refusal('error.unknown_page');
    const stored = id !== null && was ? await storedInput({ ...hub, db }, editionId, id) : null;
    const { texts, inMenu, position, kind, people } = mergeEdit(stored, given, was);
    const values = { editionId, position, inMenu: Number(inMenu) };

    const write =
      id === null
        ? db
            .insertInto('pages')
            .values({ ...values, kind })
            .returning(['id', 'kind'])
        : db.updateTable('pages').set(values).where('id', '=', id).returning(['id', 'kind']);
    const { id: pageId, kind: madeAs } = await write.executeTakeFirstOrThrow();
    await db.deleteFrom('pageTexts').where('pageId', '=', pageId).execute();
    await db
      .insertInto('pageTexts')
      .values(texts.map((text) => ({ ...text, pageId })))
      .execute();
    if (people && madeAs === 'people')
      await replacePeople({ ...hub, db }, editionId, pageId, people);
    return pageId;
  });
}

/** An edition that opened on the page goes back to opening on its home page. */
export function deletePage(hub: Hub, editionId: number, id: number): Promise<void> {
  return changeRoster(hub, editionId, async ({ db }) => {
    const deleted = await db
      .deleteFrom('pages')
      .where('editionId', '=', editionId)
      .where('id', '=', id)
      .returning('id')
      .execute();
    if (deleted.length === 0) throw new Refusal('error.unknown_page');
    const { edition } = await contextOf(db, editionId);
    if (pageIdIn(edition.defaultHome) !== id) return;
    const settings = JSON.stringify({ ...edition, defaultHome: null });
    await db.updateTable('editions').set({ settings }).where('id', '=', editionId).execute();
  });
}

/** Pages that are not named follow those that are, in the order that they had. */
export function orderPages(
  hub: Hub,
  { editionId, ids }: { editionId: number; ids: number[] },
): Promise<void> {
  if (ids.length > PAGE_LIMITS.perEdition)
    throw new Refusal('error.too_many_pages', { max: PAGE_LIMITS.perEdition });
  return changeRoster(hub, editionId, async ({ db }) => {
    const pages = db.selectFrom('pages').select('id').where('editionId', '=', editionId);
    const own = (await pages.orderBy('position').orderBy('id').execute()).map(({ id }) => id);
    const order = new Set([...ids.filter((id) => own.includes(id)), ...own]);
    for (const [position, id] of [...order].entries())
      await db.updateTable('pages').set({ position }).where('id', '=', id).execute();
  });
}
