// From a scanned code to a person and what they agreed to share, for contacts and leads alike.
import { attemptsSoFar, spendTry } from '#server/platform/tries.ts';
import { loadProfile } from '#server/app/profiles/profile.ts';
import { ticketsHeldBy } from '#server/app/profiles/tickets.ts';
import { badgesOf } from '#server/door/roster/tickets/records.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member } from '#server/platform/viewer.ts';
import { ticketIdOfBadge } from '#shared/codes.ts';
import { cardCodesIn } from '#shared/contacts.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';

/** For one account, in a quarter of an hour. */
const SCANS_ALLOWED = 600;
const MISSES_ALLOWED = 20;

export interface CardDetails {
  firstName: string;
  lastName: string;
  company: string;
  role: string;
  email: string | null;
}

export interface ScannedPerson {
  /** Null for a badge whose owner has no account. */
  accountId: number | null;
  /** Null for a contact code. */
  ticketId: string | null;
  /** Null for a badge whose owner has not agreed to share. Showing a contact code is agreeing. */
  details: CardDetails | null;
}

/** An account's own card. It checks nothing. */
export async function detailsOf(hub: Hub, member: Member): Promise<CardDetails> {
  const { firstName, lastName, company, role } = await loadProfile(hub, member);
  const { email } = await hub.db
    .selectFrom('accounts')
    .select('email')
    .where('id', '=', member.accountId)
    .executeTakeFirstOrThrow();
  return { firstName, lastName, company, role, email };
}

async function byContactCode(
  hub: Hub,
  editionId: number,
  code: string,
): Promise<ScannedPerson | null> {
  const owner = await hub.db
    .selectFrom('contactCodes')
    .innerJoin('roles', (join) =>
      join
        .onRef('roles.accountId', '=', 'contactCodes.accountId')
        .onRef('roles.editionId', '=', 'contactCodes.editionId'),
    )
    .select(['roles.accountId', 'roles.editionId'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (owner?.editionId !== editionId) return null;
  return { accountId: owner.accountId, ticketId: null, details: await detailsOf(hub, owner) };
}

async function byBadge(hub: Hub, editionId: number, code: string): Promise<ScannedPerson | null> {
  const { db } = hub;
  const { badgeKey } = await db
    .selectFrom('editions')
    .select('badgeKey')
    .where('id', '=', editionId)
    .executeTakeFirstOrThrow();
  const ticketId = ticketIdOfBadge(badgeKey, code);
  if (ticketId === null) return null;
  const ticket = await db
    .selectFrom('tickets')
    .select(['accountId', 'status', 'sharesDetails'])
    .select(['firstName', 'lastName', 'company', 'role', 'email'])
    .where((eb) => eb.and({ id: ticketId, editionId }))
    .executeTakeFirst();
  // A genuine badge of no known ticket is a walk-in's, from a desk that has yet to upload it.
  if (!ticket) throw new Refusal('error.badge_not_in_yet');
  const badges = (await badgesOf(db, [ticketId])).get(ticketId) ?? [];
  const revoked = badges.some((badge) => badge.code === code && badge.revoked);
  if (revoked || ticket.status === 'cancelled') throw new Refusal('error.badge_withdrawn');

  const { accountId: holder, email } = ticket;
  const [own] = holder === null ? [] : await ticketsHeldBy(db, { accountId: holder, editionId });
  // An account may hold colleagues' tickets after its own, and their badges do not stand for it.
  const accountId = own && fullName(own) === fullName(ticket) ? holder : null;
  if (!ticket.sharesDetails) return { accountId, ticketId, details: null };
  const details = {
    firstName: ticket.firstName ?? '',
    lastName: ticket.lastName ?? '',
    company: ticket.company ?? '',
    role: ticket.role ?? '',
    email,
  };
  return { accountId, ticketId, details };
}

/**
 * Refuses a revoked badge, and a ticket code just as it does nonsense. It counts the scanner's
 * tries, so call it outside any transaction. Roles, modules, blocks and bars are the caller's.
 */
export async function personBehind(
  hub: Hub,
  { accountId, editionId }: Member,
  readings: readonly string[],
): Promise<ScannedPerson> {
  await spendTry(hub, `card scans of ${accountId}`, SCANS_ALLOWED);
  const misses = `missed card scans of ${accountId}`;
  // Past the limit a right code is refused too, or a guesser would still learn from the answer.
  if ((await attemptsSoFar(hub, misses)) < MISSES_ALLOWED) {
    for (const code of cardCodesIn(readings)) {
      const person =
        (await byBadge(hub, editionId, code)) ?? (await byContactCode(hub, editionId, code));
      if (person) return person;
    }
  }
  await spendTry(hub, misses, MISSES_ALLOWED);
  throw new Refusal('error.not_a_card');
}
