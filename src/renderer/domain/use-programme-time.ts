import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { UNSCHEDULED, type Talk } from './programme.ts';
import { useSite } from './site.ts';

export interface ProgrammeTime {
  clock: (at: number) => string;
  /** From when to when. */
  span: (talk: Pick<Talk, 'day' | 'startsAt' | 'endsAt'>) => string;
  day: (day: string) => string;
  /** The zone with its real offset at that instant, such as "Europe/Rome, GMT+1". */
  zone: (at: number) => string;
}

/** Writes times on the event's clock, whatever the device's is. */
export function useProgrammeTime(): ProgrammeTime {
  const { t, i18n } = useTranslation();
  const { timezone: timeZone } = useSite();
  const { language } = i18n;
  const unscheduled = t('programme.unscheduled');
  return useMemo(() => {
    const clock = new Intl.DateTimeFormat(language, { timeZone, timeStyle: 'short' });
    const date = new Intl.DateTimeFormat(language, {
      timeZone: 'UTC',
      weekday: 'short',
      day: 'numeric',
      month: 'short',
    });
    const offset = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'shortOffset' });
    return {
      clock: (at) => clock.format(at),
      span: ({ day, startsAt, endsAt }) =>
        day === UNSCHEDULED
          ? unscheduled
          : [...new Set([startsAt, endsAt])].map((at) => clock.format(at)).join(' – '),
      day: (day) => (day === UNSCHEDULED ? unscheduled : date.format(Date.parse(day))),
      zone: (at) =>
        `${timeZone.replaceAll('_', ' ')}, ${offset.formatToParts(at).find(({ type }) => type === 'timeZoneName')?.value}`,
    };
  }, [language, timeZone, unscheduled]);
}
