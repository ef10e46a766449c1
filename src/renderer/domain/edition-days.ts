import { DAY, dayOf } from '#shared/time.ts';

/** YYYY-MM-DD, on the event's clock. */
interface Days {
  startsOn: string | null;
  endsOn: string | null;
}

export function formatDays({ startsOn, endsOn }: Days, locale: string): string | undefined {
  if (!startsOn) return undefined;
  const format = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  return format.formatRange(Date.parse(startsOn), Date.parse(endsOn ?? startsOn));
}

export function phaseOf(
  { startsOn, endsOn }: Days,
  timezone: string,
): { name: 'coming' | 'on' | 'over'; daysToGo: number } | undefined {
  if (!startsOn) return undefined;
  const today = dayOf(Date.now(), timezone);
  const daysToGo = (Date.parse(startsOn) - Date.parse(today)) / DAY;
  if (daysToGo > 0) return { name: 'coming', daysToGo };
  return { name: today > (endsOn ?? startsOn) ? 'over' : 'on', daysToGo: 0 };
}
