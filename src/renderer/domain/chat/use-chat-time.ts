import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { useNow } from '#renderer/ui/use-now.ts';
import { DAY, dayOf, MINUTE } from '#shared/time.ts';

type ChatTime = Record<'time' | 'day' | 'brief', (instant: string) => string>;

/** On the event's clock. `brief` is the time if that is today, and else the day. */
export function useChatTime(): ChatTime {
  const { t, i18n } = useTranslation();
  const { language } = i18n;
  const { timezone: timeZone } = useSite();
  const today = dayOf(useNow(MINUTE), timeZone);
  return useMemo(() => {
    const yesterday = dayOf(Date.parse(today) - DAY, 'UTC');
    function writer(options: Intl.DateTimeFormatOptions): (instant: string) => string {
      const format = new Intl.DateTimeFormat(language, { timeZone, ...options });
      return (instant) => format.format(Date.parse(instant));
    }
    const time = writer({ timeStyle: 'short' });
    const dayOr =
      (ofToday: ChatTime['day'], ofOthers: ChatTime['day']) =>
      (instant: string): string => {
        const day = dayOf(Date.parse(instant), timeZone);
        if (day === yesterday) return t('chat.yesterday');
        return day === today ? ofToday(instant) : ofOthers(instant);
      };
    return {
      time,
      day: dayOr(() => t('chat.today'), writer({ dateStyle: 'full' })),
      brief: dayOr(time, writer({ day: 'numeric', month: 'short' })),
    };
  }, [t, language, timeZone, today]);
}
