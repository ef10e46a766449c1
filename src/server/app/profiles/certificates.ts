import { contextOf } from '#server/core/sites/access.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { DEFAULT_LOCALE, localeFor } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { dayOf } from '#shared/time.ts';
import { spendTry } from '#server/platform/tries.ts';
import { firstEntryOf, ticketsHeldBy } from './tickets.ts';

const DOWNLOADS_ALLOWED = 20;

/**
 * The PDF for a ticket that was checked in, with or without an account; the caller checks who may
 * have it. It bears the ticket's name, so that nobody can make one out to a friend.
 */
export async function certificateFor(hub: Hub, ticketId: string): Promise<Buffer> {
  const ticket = await hub.db
    .selectFrom('tickets')
    .innerJoin('editions', 'editions.id', 'tickets.editionId')
    .leftJoin('accounts', 'accounts.id', 'tickets.accountId')
    .select(['editionId', 'tickets.firstName', 'tickets.lastName', 'locale', 'startsOn', 'endsOn'])
    .where('tickets.id', '=', ticketId)
    .executeTakeFirst();
  if (!ticket) throw new Refusal('error.unknown_ticket');
  const enteredAt = await firstEntryOf(hub.db, ticketId);
  if (enteredAt === null) throw new Refusal('error.no_certificate_yet');
  const name = fullName(ticket);
  if (name === '') throw new Refusal('error.nameless_ticket');

  const { site, siteName, editionName, timezone } = await contextOf(hub.db, ticket.editionId);
  const locale = localeFor(ticket.locale) ?? localeFor(site.defaultLang) ?? DEFAULT_LOCALE;
  const { t } = createTranslator(locale);
  const days = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const firstDay = ticket.startsOn ?? dayOf(enteredAt, timezone);
  const issued = days.format(new Date(dayOf(hub.clock(), timezone)));

  const { drawCertificateInThread } = await import('./certificate-thread.ts');
  const pdf = await drawCertificateInThread({
    title: t('profile.certificate.title'),
    opening: t('profile.certificate.opening'),
    name,
    attended: t('profile.certificate.attended'),
    event: editionName,
    dates: days.formatRange(new Date(firstDay), new Date(ticket.endsOn ?? firstDay)),
    footer: t('profile.certificate.footer', { site: siteName, date: issued }),
    colour: site.primaryColor,
  });
  return Buffer.from(pdf);
}

export async function attendeeCertificate(
  hub: Hub,
  editionId: number,
  id: string,
): Promise<Buffer> {
  const ticket = hub.db.selectFrom('tickets').select('editionId').where('id', '=', id);
  if ((await ticket.executeTakeFirst())?.editionId !== editionId)
    throw new Refusal('error.unknown_ticket');
  return certificateFor(hub, id);
}

export async function ownCertificate(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  ticketId: string,
): Promise<Buffer> {
  const { accountId } = viewer;
  const tickets = await ticketsHeldBy(hub.db, { accountId, editionId });
  if (!tickets.some(({ id }) => id === ticketId)) throw new Refusal('error.unknown_ticket');
  await spendTry(hub, `certificates of ${accountId}`, DOWNLOADS_ALLOWED);
  return certificateFor(hub, ticketId);
}
