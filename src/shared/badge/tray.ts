// Badges that were printed before their owners arrived.
import { markOf } from '#shared/edits.ts';
import { entriesOf, liveBadge, type RosterTicket, type StationSetup } from '#shared/roster.ts';
import { printsFor } from './conditions.ts';
import { badgeContent, fillIn, type BadgeContent } from './content.ts';

type Edition = Omit<StationSetup, 'stationName' | 'checkpointId'>;

/** Stands for a badge's words and ribbons. Moving them about in the design does not change it. */
export const markOfBadge = ({ template, fields }: BadgeContent): string =>
  markOf(
    template.elements
      .filter((element) => printsFor(element, fields))
      .map((element) =>
        element.type === 'text' ? fillIn(element.text, fields).trim() : element.when?.field,
      )
      .filter(Boolean)
      .toSorted((a = '', b = '') => Number(a > b) - Number(a < b)),
  );

export function isOutdated(edition: Edition, ticket: RosterTicket): boolean {
  const mark = liveBadge(ticket)?.mark;
  return mark !== undefined && mark !== markOfBadge(badgeContent(edition, ticket, ''));
}

export const BADGE_NEWS = ['in-tray', 'collected', 'outdated', 'reprinted'] as const;
export type BadgeNews = (typeof BADGE_NEWS)[number];

/** Where the badge is of someone whom this scan has checked in, unless it simply printed. */
export function badgeNewsOf(
  edition: Edition,
  ticket: RosterTicket,
  scanId: string,
): BadgeNews | null {
  const [first] = entriesOf(ticket);
  const place = edition.checkpoints.find(({ id }) => id === first?.checkpointId);
  const badge = liveBadge(ticket);
  if (!badge || first?.scanId !== scanId || place?.kind !== 'registration') return null;
  if (badge.scanId !== null) return badge.scanId === scanId && badge.reason ? 'reprinted' : null;
  if (isOutdated(edition, ticket)) return 'outdated';
  return ticket.collectedBy ? 'collected' : 'in-tray';
}
