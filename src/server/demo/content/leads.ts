// Leads, benefits and votes for the demo. All of it is invented.
import { detailsOf } from '#server/app/people/scanned-person.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Hub } from '#server/platform/hub.ts';
import { MOST_STARS, newClaimCode, VOTING_KINDS } from '#shared/leads.ts';
import { searchable } from '#shared/search.ts';
import { MINUTE } from '#shared/time.ts';
import { keepLead } from '#server/app/leads/stored.ts';

const NOTES = ['Wants a demo next week', '', 'Budget approved for spring', 'Send the price list'];
const BENEFITS = [
  ['Espresso on us', 'Show your code at our counter, any time before five.', 80],
  ['Three months of imaginary hosting', 'We set up your account at the stand.', 25],
  ['A 3D-printed robot', 'Pick a colour, and watch it being printed.', 8],
] as const;
const VISITORS = 12;

export async function inventLeads(hub: Hub, editionId: number): Promise<void> {
  const { db } = hub;
  const stands = await db
    .selectFrom('stands')
    .select(['id', 'expoId'])
    .where('editionId', '=', editionId)
    .orderBy('id')
    .limit(BENEFITS.length)
    .execute();
  const guests = await db
    .selectFrom('participations')
    .innerJoin('accounts', 'accounts.id', 'participations.accountId')
    .select(['accountId', 'editionId'])
    .where('editionId', '=', editionId)
    .where('email', 'like', 'guest%')
    .where('accountId', 'not in', db.selectFrom('standStaff').select('standStaff.accountId'))
    .orderBy('accountId')
    .limit(VISITORS)
    .execute();
  const { policyVersion } = (await contextOf(db, editionId)).site;

  const expos = await db
    .selectFrom('expos')
    .select('id')
    .where('editionId', '=', editionId)
    .execute();
  for (const { id: expoId } of expos) {
    const votings = VOTING_KINDS.map((kind) => ({ expoId, kind, state: 'open' as const }));
    await db.insertInto('expoVotings').values(votings).execute();
  }

  for (const [place, [title, description, stock]] of BENEFITS.entries()) {
    const stand = stands[place];
    if (!stand) continue;
    const { id: standId, expoId } = stand;
    const { id: benefitId } = await db
      .insertInto('benefits')
      .values({ editionId, standId, title, description, stock, isOpen: 1 })
      .returning('id')
      .executeTakeFirstOrThrow();
    for (const [turn, guest] of guests.entries()) {
      const { accountId } = guest;
      const at = hub.clock() - (guests.length - turn) * 11 * MINUTE;
      const details = await detailsOf(hub, guest);
      const stars = MOST_STARS - ((turn + place) % (place + 2));
      await db.insertInto('standRatings').values({ accountId, standId, stars, at }).execute();
      if ((turn % 5) % stands.length === place)
        await db.insertInto('standVotes').values({ accountId, expoId, standId, at }).execute();
      if (turn % 2 === 0) {
        const redeemedAt = turn % 4 === 0 ? at + MINUTE : null;
        const search = searchable(details.firstName, details.lastName);
        const claim = {
          search,
          benefitId,
          accountId,
          code: newClaimCode(),
          claimedAt: at,
          redeemedAt,
        };
        await db.insertInto('benefitClaims').values(claim).execute();
      }
      if (place > 0) continue;
      const meeting =
        turn % 3 === 0
          ? { at, sharedAt: at, policyVersion }
          : { at, scannedAt: at, rating: stars, note: NOTES[turn % NOTES.length] };
      const person = { accountId, ticketId: null };
      await keepLead(db, { editionId, standId }, person, details, meeting);
    }
  }
}
