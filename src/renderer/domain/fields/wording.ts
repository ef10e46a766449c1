import type { TFunction } from 'i18next';
import { readDayNumbers } from '#shared/days.ts';
import { readValue } from '#shared/field-values.ts';
import type { Field } from '#shared/fields.ts';
import { centsIn, formatMoney } from '#shared/money.ts';

const SHORT = { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' } as const;

export const formatDay = (day: string, locale: string): string =>
  new Intl.DateTimeFormat(locale, SHORT).format(Date.parse(day));

export const listDays = (days: string[], locale: string): string =>
  new Intl.ListFormat(locale).format(days.map((day) => formatDay(day, locale)));

/** A value for people to read. One that does not fit its field is shown as it is. */
export function describeValue(
  { t, locale }: { t: TFunction; locale: string },
  edition: { days: string[]; currency: string },
  field: Field,
  value: string,
): string {
  const read = readValue(edition, field, value);
  if (!read) return value;
  if (field.type === 'yes-no') return t(read === 'yes' ? 'field.yes' : 'field.no');
  if (field.type === 'amount' || field.type === 'amount-due')
    return formatMoney(centsIn(read) ?? 0, edition.currency, locale);
  if (field.type === 'date')
    return new Date(read).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  if (field.type !== 'days') return read;
  const numbers = readDayNumbers(edition, read);
  return listDays(
    edition.days.filter((_, at) => numbers?.includes(at + 1)),
    locale,
  );
}
