// The filters for which the database is asked, since the table's index does not hold what they need.
import { sql } from 'kysely';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { spanOf } from '#server/door/dashboard/days.ts';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import { mailedAt } from '#server/door/roster/tickets/mailed.ts';
import { rosterSlices } from '#server/door/roster/tickets/slices.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { AttendeeFilter } from '#shared/attendees.ts';
import { daysOf } from '#shared/days.ts';
import { readValue } from '#shared/field-values.ts';
import { fieldOf, valueOf, type FieldValues, type Holder } from '#shared/fields.ts';
import { fold } from '#shared/fold.ts';

export const isSet = (flag: boolean | null | undefined): boolean => typeof flag === 'boolean';
export const asksWhere = ({ day, checkpointId }: AttendeeFilter): boolean =>
  Boolean(day ?? checkpointId);

/** Text is found by a part of it. Any other value must be the same, however each is written. */
function testOfField(
  rules: EditionRules,
  { field: key, value, unfilled }: AttendeeFilter,
): (ticket: Holder) => boolean {
  if (!key) return () => true;
  const field = fieldOf(rules, key);
  const wanted = value ? readValue(rules, field, value) : '';
  return ({ custom }) => {
    const stored = valueOf(custom, key).trim();
    if (unfilled || !value) return (stored === '') === Boolean(unfilled);
    return field.type === 'text' || wanted === null
      ? fold(stored).includes(fold(value.trim()))
      : readValue(rules, field, stored) === wanted;
  };
}

/** The positions of the tickets that pass, or null if none of these filters is set. */
export async function passingStoredFilters(
  db: Db,
  editionId: number,
  filter: AttendeeFilter,
): Promise<Set<number> | null> {
  const { hasAccount, mailed, arrived, day, checkpointId } = filter;
  if (!isSet(hasAccount) && !isSet(mailed) && !asksWhere(filter) && !filter.field) return null;
  const rules = await loadEditionRules(db, editionId);
  const span = day ? spanOf(day, rules.timezone) : null;
  let entries = standingScans(db)
    .select('scans.id')
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  if (span) entries = entries.where('scans.at', '>=', span.from).where('scans.at', '<', span.until);
  if (checkpointId) entries = entries.where('scans.checkpointId', '=', checkpointId);
  const tickets = db
    .selectFrom('tickets')
    .select(['position', 'ticketTypeId', 'custom'])
    .where('editionId', '=', editionId)
    .$if(isSet(hasAccount), (query) => query.where('accountId', hasAccount ? 'is not' : 'is', null))
    .$if(isSet(mailed), (query) => query.where(mailedAt('ticket'), mailed ? 'is not' : 'is', null))
    .$if(asksWhere(filter), (query) =>
      query.where(({ exists, not }) =>
        arrived === false ? not(exists(entries)) : exists(entries),
      ),
    );

  const hasValue = testOfField(rules, filter);
  // Somebody whose pass is for another day is not missing.
  const wasDue = (ticket: Holder): boolean =>
    !day || arrived !== false || (daysOf(rules, ticket)?.includes(day) ?? true);
  const readsFields = Boolean(filter.field) || Boolean(day);
  const positions = new Set<number>();
  for await (const { after, last } of rosterSlices(db, editionId)) {
    for (const row of await tickets
      .where('position', '>', after)
      .where('position', '<=', last)
      .execute()) {
      const ticket = { ...row, custom: readsFields ? (JSON.parse(row.custom) as FieldValues) : {} };
      if (hasValue(ticket) && wasDue(ticket)) positions.add(row.position);
    }
  }
  return positions;
}
