import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { dayOf } from '#shared/time.ts';
import { useSite } from './site.ts';

/** Writes an instant on the event's clock, whatever the device's is, with its day unless that is today. */
export function useEventTime(): (instant: string) => string {
  const { language } = useTranslation().i18n;
  const { timezone: timeZone } = useSite();
  return useMemo(() => {
    const time = { timeZone, hour: 'numeric', minute: '2-digit' } as const;
    const today = new Intl.DateTimeFormat(language, time);
    const otherDay = new Intl.DateTimeFormat(language, { ...time, day: 'numeric', month: 'short' });
    return (instant) => {
      const at = Date.parse(instant);
      return (dayOf(at, timeZone) === dayOf(Date.now(), timeZone) ? today : otherDay).format(at);
    };
  }, [language, timeZone]);
}
