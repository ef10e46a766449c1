import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import { successorOf } from '#server/door/roster/tickets/roster.ts';
import { ticketIdOfBadge } from '#shared/codes.ts';
import type { OperationOf } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import { settleTicket } from './conflicts.ts';

type News<Type extends 'print-badge' | 'revoke-badge'> = Omit<
  OperationOf<Type>,
  'id' | 'sequence' | 'operatorId'
>;

export async function applyBadge(
  change: RosterChange,
  rules: EditionRules,
  news: News<'print-badge'> | News<'revoke-badge'>,
): Promise<void> {
  const { badgeCode: code, ticketId, at, rehearsalId = null } = news;
  const wearer = ticketIdOfBadge(rules.badgeKey, code);
  if (wearer !== ticketId && (await successorOf(change.db, rules, wearer ?? '')) !== ticketId) {
    throw new Refusal('error.invalid_input', { field: 'badgeCode' });
  }
  const badge = change.db.insertInto('badges');
  if (news.type === 'print-badge') {
    const { scanId, reason = null, mark = null, seen } = news;
    const facts = { printedAt: at, scanId, reason, mark, printedIn: rehearsalId };
    // A desk that was cut off may report a badge only after its ticket was reissued.
    const revokedAt = change.db
      .selectFrom('ticketEdits')
      .select(({ fn }) => fn.min('at').as('at'))
      .where((eb) => eb.and({ ticketId, purpose: 'reissue' }))
      .where((eb) => (seen ? eb('id', 'not in', ['', ...seen]) : eb('at', '>', at)));
    await badge
      .values({ code, ticketId, revokedAt, ...facts })
      .onConflict((conflict) => conflict.column('code').doUpdateSet(facts))
      .execute();
    return change.touch(ticketId);
  }
  const facts = { revokedAt: at, revokedIn: rehearsalId };
  await badge
    .values({ code, ticketId, ...facts })
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet(facts)
        // The earliest revocation counts.
        .where((eb) => eb('badges.revokedAt', 'is', null).or('badges.revokedAt', '>', at)),
    )
    .execute();
  return settleTicket(change, rules, ticketId);
}
