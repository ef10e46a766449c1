import { dayOf } from '#shared/time.ts';
import { useSite } from './site.ts';

/** `Attendees - Foyer Conf - 2027-03-18.xls`, without the signs that a file's name cannot hold. */
export function useFileName(): (what: string, extension: string) => string {
  const { editionName, timezone } = useSite();
  const event = editionName
    .replaceAll(/[\p{Cc}\\/:*?"<>|]+/gu, ' ')
    .slice(0, 60)
    .trim();
  return (what, extension) => `${what} - ${event} - ${dayOf(Date.now(), timezone)}.${extension}`;
}
