import { DateTime } from 'luxon';
import type { EditionRules } from '#server/core/sites/editions.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { DAYS_OFFERED } from '#shared/dashboard.ts';
import { daysOf } from '#shared/days.ts';
import type { FieldValues } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { dayOf } from '#shared/time.ts';

export interface Span {
  from: number;
  /** The first instant that is not in it. */
  until: number;
}

export function spanOf(day: string, zone: string): Span {
  const start = DateTime.fromFormat(day, 'yyyy-MM-dd', { zone });
  if (!start.isValid) throw new Refusal('error.invalid_input', { field: 'day' });
  return { from: start.toMillis(), until: start.endOf('day').toMillis() + 1 };
}

/** The days up to today that have scans, oldest first. It costs one look in an index for each. */
export async function daysWithScans(
  db: Db,
  { editionId, timezone }: EditionRules,
  now: number,
): Promise<string[]> {
  const days: string[] = [];
  let before = spanOf(dayOf(now, timezone), timezone).until;
  while (days.length < DAYS_OFFERED) {
    const latest = await db
      .selectFrom('scans')
      .select('at')
      .where('editionId', '=', editionId)
      .where('at', '<', before)
      .orderBy('at', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!latest) break;
    const day = dayOf(latest.at, timezone);
    days.unshift(day);
    before = spanOf(day, timezone).from;
  }
  return days;
}

/** Whether a ticket, as it is stored, admits on a day. */
export function isForDay(
  rules: EditionRules,
  ticket: { ticketTypeId: number | null; custom: string },
  day: string,
): boolean {
  const custom = JSON.parse(ticket.custom) as FieldValues;
  return daysOf(rules, { ...ticket, custom })?.includes(day) ?? true;
}
