import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { memberOf, type Member, type AccountViewer } from '#server/platform/viewer.ts';
import { CONTACT_LIMITS, newContactCode, noteSchema } from '#shared/contacts.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { searchable, searchWords } from '#shared/search.ts';
import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import { among, hasWord, isNetworking, listedFor } from '#server/app/people/listing.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import type { CardDetails } from '#server/app/people/scanned-person.ts';

export type ContactRow = Selectable<Tables['contacts']>;

export interface Contact extends ContactRow {
  /** Null unless the holder can find them in the directory. */
  profile: PersonCard | null;
}

export const contactSearchText = (card: CardDetails & { note: string }): string =>
  searchable(card.firstName, card.lastName, card.company, card.role, card.email, card.note);

/** Newest first. All of them, unless one is named. */
export function contactsHeldBy(db: Db, holder: Member, id?: number): Promise<ContactRow[]> {
  return db
    .selectFrom('contacts')
    .selectAll()
    .where((eb) => eb.and({ ...holder, ...(id !== undefined && { id }) }))
    .orderBy('id', 'desc')
    .execute();
}

export async function withProfiles(
  hub: Hub,
  holder: Member,
  rows: ContactRow[],
): Promise<Contact[]> {
  const ids = rows.flatMap(({ personId }) => personId ?? []);
  const mayLook = await isNetworking(hub.db, holder);
  const cards = await cardsOf(
    hub,
    mayLook ? await among(hub.db, listedFor(hub.db, holder), ids) : [],
  );
  return rows.map((row) => ({
    ...row,
    profile: row.personId === null ? null : (cards.get(row.personId) ?? null),
  }));
}

export async function listContacts(
  hub: Hub,
  viewer: AccountViewer,
  input: { editionId: number; query?: string | null; after?: string | null },
): Promise<Page<Contact>> {
  const holder = memberOf(viewer, input.editionId);
  const { query } = parseOrRefuse(z.object({ query: text(LIMITS.search).nullish() }), input);
  const rows = await hub.db
    .selectFrom('contacts')
    .selectAll()
    .where((eb) => eb.and({ ...holder }))
    .where('id', '<', idBefore(input.after))
    .where((eb) => eb.and(searchWords(query ?? '').map(hasWord)))
    .orderBy('id', 'desc')
    .limit(CONTACT_LIMITS.page + 1)
    .execute();
  const { items, next } = pageOf(rows, CONTACT_LIMITS.page, ({ id }) => String(id));
  return { items: await withProfiles(hub, holder, items), next };
}

export async function writeNote(db: Db, contact: ContactRow, note: string): Promise<ContactRow> {
  const changes = { note, search: contactSearchText({ ...contact, note }) };
  await db.updateTable('contacts').set(changes).where('id', '=', contact.id).execute();
  return { ...contact, ...changes };
}

export async function saveContactNote(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id, note, was }: Edited & { editionId: number; id: number; note: string },
): Promise<void> {
  const holder = memberOf(viewer, editionId);
  const given = parseOrRefuse(noteSchema, { contactNote: note });
  // Locks it.
  await hub.db
    .updateTable('contacts')
    .set((eb) => ({ note: eb.ref('note') }))
    .where('id', '=', id)
    .execute();
  const [contact] = await contactsHeldBy(hub.db, holder, id);
  if (!contact) throw new Refusal('error.unknown_contact');
  const { contactNote } = mergeEdit({ contactNote: contact.note }, given, was);
  await writeNote(hub.db, contact, contactNote);
}

/** The other person keeps the card that they were given. */
export async function deleteContact(
  { db }: Hub,
  viewer: AccountViewer,
  { editionId, id }: { editionId: number; id: number },
): Promise<void> {
  const holder = memberOf(viewer, editionId);
  await db
    .deleteFrom('contacts')
    .where((eb) => eb.and({ ...holder, id }))
    .execute();
}

/** Made when it is first asked for. Once renewed, the earlier one gives nothing. */
export async function contactCode(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
  which: 'current' | 'renewed',
): Promise<string> {
  const holder = memberOf(viewer, editionId);
  const { code } = await db
    .insertInto('contactCodes')
    .values({ ...holder, code: newContactCode() })
    .onConflict((conflict) =>
      conflict
        .columns(['accountId', 'editionId'])
        .doUpdateSet({ code: which === 'renewed' ? sql`excluded.code` : sql`contact_codes.code` }),
    )
    .returning('code')
    .executeTakeFirstOrThrow();
  return code;
}
