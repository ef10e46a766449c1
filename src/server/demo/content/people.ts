// Contacts and a report for the demo. All of it is invented.
import type { Hub } from '#server/platform/hub.ts';
import { MINUTE } from '#shared/time.ts';
import { detailsOf } from '#server/app/people/scanned-person.ts';
import { keepCard } from '#server/app/contacts/swap.ts';

const MEETINGS = [
  { message: 'Good to meet you at the coffee break. Let’s talk after the keynote.', note: '' },
  { message: '', note: 'Send the slides on Monday' },
  { message: 'Come by our table tomorrow for the demo.', note: 'Hiring designers' },
];

export async function inventPeople(hub: Hub, editionId: number): Promise<void> {
  const { db } = hub;
  const members = await db
    .selectFrom('participations')
    .innerJoin('accounts', 'accounts.id', 'participations.accountId')
    .select(['accountId', 'editionId', 'email'])
    .where('editionId', '=', editionId)
    .orderBy('accountId')
    .execute();
  const guests = members.filter(({ email }) => email.startsWith('guest'));
  const hosts = members.filter((member) => !guests.includes(member));

  for (const [turn, meeting] of MEETINGS.entries()) {
    const guest = guests[turn];
    if (!guest) continue;
    const at = hub.clock() - (MEETINGS.length - turn) * 25 * MINUTE;
    const details = await detailsOf(hub, guest);
    const card = { ...details, ...meeting, at, personId: guest.accountId, ticketId: null };
    for (const { accountId } of hosts) await keepCard(db, { accountId, editionId }, card);
  }

  const [reporter, reported] = guests.slice(-2);
  if (!reporter || !reported) return;
  await db
    .insertInto('personReports')
    .values({
      editionId,
      accountId: reported.accountId,
      reporterId: reporter.accountId,
      reason: 'spam',
      details: 'Sent me the same offer three times after I said no.',
      quote: 'Last chance: 40% off our imaginary platform, today only!',
      at: hub.clock() - 40 * MINUTE,
    })
    .execute();
}
