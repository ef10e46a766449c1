import { customFieldsOn, type Templates } from './badge/content.ts';
import { isForDesks, type Field, type HasFields } from './fields.ts';
import type { StationKind } from './roster.ts';

const NEEDS: Record<StationKind, (field: Field) => boolean> = {
  desk: isForDesks,
  door: ({ type, atDoors }) => type === 'days' || atDoors,
  kiosk: ({ type, onKiosks, atCheckIn }) =>
    ['days', 'title', 'badge-name'].includes(type) || (onKiosks && atCheckIn),
};

/** The keys of the values that a kind of station is sent, sorted. A desk has all that any has. */
export function fieldKeysFor(kind: StationKind, edition: Templates & HasFields): string[] {
  const needed = (edition.fields ?? []).filter(NEEDS[kind]).map(({ key }) => key);
  return [...new Set([...needed, ...(kind === 'door' ? [] : customFieldsOn(edition))])].toSorted();
}
