import { sql, type RawBuilder } from 'kysely';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';

type Kind = Tables['ticketMails']['kind'];

/** For a query on `tickets`. A mail to an earlier address, or with an earlier code, does not count. */
export const mailedAt = (kind: Kind): RawBuilder<number | null> => sql`(
  SELECT m.at FROM ticket_mails m
  WHERE m.ticket_id = tickets.id AND m.kind = ${kind} AND lower(m.email) = lower(tickets.email)
  ${kind === 'ticket' ? sql`AND m.code = tickets.code` : sql``})`;

/** Nothing is kept if the ticket has changed since it was read, as by being anonymised. */
export async function recordMailed(
  { db, clock }: Hub,
  kind: Kind,
  { id, code }: { id: string; code: string },
  email: string,
): Promise<void> {
  const ticket = db.selectFrom('tickets').select('email').where('id', '=', id);
  if ((await ticket.executeTakeFirst())?.email !== email) return;
  const facts = { email, code, at: clock() };
  await db
    .insertInto('ticketMails')
    .values({ ticketId: id, kind, ...facts })
    .onConflict((conflict) => conflict.columns(['ticketId', 'kind']).doUpdateSet(facts))
    .execute();
}
