import { queueMail } from '#server/core/mail/queue-mail.ts';
import { notify } from '#server/app/notifications/notify.ts';
import { writeParticipation } from '#server/app/profiles/rows.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { countAttempt } from '#server/platform/tries.ts';
import { memberOf, type Member, type AccountViewer } from '#server/platform/viewer.ts';
import { swapSchema } from '#shared/contacts.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { DAY } from '#shared/time.ts';
import { contactSearchText, contactsHeldBy } from './contacts.ts';
import { withProfiles, writeNote, type Contact, type ContactRow } from './contacts.ts';
import { isNetworking } from '#server/app/people/listing.ts';
import { requireNotBarred, requireUnhindered } from '#server/app/people/reach.ts';
import { detailsOf, personBehind } from '#server/app/people/scanned-person.ts';
import type { CardDetails, ScannedPerson } from '#server/app/people/scanned-person.ts';

/** Someone with no account is mailed the same person's card at most this often. */
const MAIL_PAUSE = 30 * DAY;

type Card = Omit<ContactRow, 'id' | 'search' | keyof Member>;

/** A second card of the same person brings the first up to date, and erases nothing. */
export async function keepCard(db: Db, holder: Member, card: Card): Promise<number> {
  const held = await db
    .selectFrom('contacts')
    .selectAll()
    .where((eb) => eb.and({ ...holder }))
    .where((eb) => eb.or([eb('personId', '=', card.personId), eb('ticketId', '=', card.ticketId)]))
    .execute();
  const known = held.find(({ personId }) => personId !== null) ?? held[0];
  const merged = {
    ...card,
    ticketId: card.personId === null ? card.ticketId : null,
    email: card.email ?? known?.email ?? null,
    message: card.message || (known?.message ?? ''),
    note: card.note || (known?.note ?? ''),
    at: known?.at ?? card.at,
  };
  const row = { ...holder, ...merged, search: contactSearchText(merged) };
  const written = known
    ? db.updateTable('contacts').set(row).where('id', '=', known.id).returning('id')
    : db.insertInto('contacts').values(row).returning('id');
  return (await written.executeTakeFirstOrThrow()).id;
}

/** A badge that shares nothing still leads to a profile in the directory, with no email. */
async function cardOffered(hub: Hub, me: Member, person: ScannedPerson): Promise<CardDetails> {
  const { accountId, details } = person;
  if (accountId === me.accountId) throw new Refusal('error.own_card');
  if (accountId !== null) await requireUnhindered(hub.db, me.editionId, me.accountId, accountId);
  if (details) return details;
  const other = accountId === null ? null : { ...me, accountId };
  if (other && (await isNetworking(hub.db, me)) && (await isNetworking(hub.db, other))) {
    return { ...(await detailsOf(hub, other)), email: null };
  }
  throw new Refusal('error.card_not_shared');
}

/** Into the other's contacts or, if they have no account, by mail. */
async function giveCard(
  hub: Hub,
  me: Member,
  { accountId, ticketId, details }: ScannedPerson,
  given: { message: string; at: number },
): Promise<void> {
  const { db } = hub;
  const mine = await detailsOf(hub, me);
  const name = fullName(mine) || mine.email;
  if (accountId !== null) {
    const card = { ...mine, ...given, personId: me.accountId, ticketId: null, note: '' };
    await keepCard(db, { ...me, accountId }, card);
    return notify(db, [accountId], {
      editionId: me.editionId,
      modules: ['CONTACT_EXCHANGE'],
      category: 'chat',
      tag: `card of ${me.accountId}`,
      path: '/contacts',
      write: (t) => ({
        title: t('people.contacts.notice', { name }),
        body: given.message || t('people.contacts.noticeText'),
      }),
    });
  }
  if (!details?.email) return;
  const mails = await countAttempt(hub, `card of ${me.accountId} for ${ticketId}`, MAIL_PAUSE);
  if (mails.count > 1) return;
  const { siteId, editionName } = await contextOf(db, me.editionId);
  await queueMail(
    db,
    { siteId, to: details.email, editionId: me.editionId, modules: ['CONTACT_EXCHANGE'] },
    ({ t }) => ({
      subject: t('people.contacts.notice', { name }),
      paragraphs: [
        t('people.contacts.mail', { name, event: editionName }),
        [mine.role, mine.company, mine.email].filter(Boolean).join(' · '),
        given.message,
      ].filter(Boolean),
    }),
  );
}

/** A scan that is sent again gets its contact again: null, if that has been deleted since. */
export async function swapContact(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
): Promise<Contact | null> {
  const me = memberOf(viewer, editionId);
  const scan = parseOrRefuse(swapSchema, input);
  const key = { accountId: me.accountId, id: scan.scanId };
  const earlier = (db: Db): Promise<{ contactId: number | null } | undefined> =>
    db
      .selectFrom('contactScans')
      .select('contactId')
      .where((eb) => eb.and(key))
      .executeTakeFirst();

  if (!(await earlier(hub.db))) {
    await requireNotBarred(hub.db, editionId, me.accountId);
    const person = await personBehind(hub, me, scan.readings);
    const offered = await cardOffered(hub, me, person);
    const { accountId: personId, ticketId } = person;
    const at = Math.min(scan.scannedAt, hub.clock());
    await hub.db.transaction().execute(async (db) => {
      // Locked in order, since two people may scan each other at once.
      for (const accountId of [me.accountId, personId ?? me.accountId].toSorted((a, b) => a - b)) {
        await writeParticipation(db, { accountId, editionId }, {});
      }
      if (await earlier(db)) return;
      const card = { ...offered, personId, ticketId, at, message: '', note: scan.contactNote };
      const contactId = await keepCard(db, me, card);
      await db
        .insertInto('contactScans')
        .values({ ...key, editionId, contactId })
        .execute();
      const given = { message: scan.contactMessage, at };
      if (scan.givesCard) await giveCard({ ...hub, db }, me, person, given);
    });
  }

  const contactId = (await earlier(hub.db))?.contactId;
  const [kept] = contactId ? await contactsHeldBy(hub.db, me, contactId) : [];
  if (!kept) return null;
  // The first answer may have been lost, and a note added while the scan seemed to be waiting.
  const lacksNote = kept.note === '' && scan.contactNote !== '';
  const row = lacksNote ? await writeNote(hub.db, kept, scan.contactNote) : kept;
  const [contact] = await withProfiles(hub, me, [row]);
  return contact ?? null;
}
