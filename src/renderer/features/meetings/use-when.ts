import type { Dated } from '#renderer/domain/meetings.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { dayOf } from '#shared/time.ts';

/** The date and the hours, with the offset that the site's zone has at that time. */
export function useWhen(): (span: Dated<object>) => string {
  const time = useProgrammeTime();
  const { timezone } = useSite();
  return (span) => {
    const offset = time.zone(span.startsAt).split(', ').at(-1);
    return `${time.day(dayOf(span.startsAt, timezone))} · ${time.span(span)} ${offset}`;
  };
}
