import { useTranslation } from 'react-i18next';
import { useSite } from './site.ts';

/** Writes a day, or the day of an instant on the event's clock, with its year. */
export function useJobDay(): (dayOrInstant: string) => string {
  const { language } = useTranslation().i18n;
  const { timezone } = useSite();
  return (when) =>
    new Date(when).toLocaleDateString(language, {
      dateStyle: 'medium',
      timeZone: when.includes('T') ? timezone : 'UTC',
    });
}
