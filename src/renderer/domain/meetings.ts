import { useMemo } from 'react';
import { MyMeetingsDocument, type MyMeetingsQuery } from '#shared/generated/graphql.ts';
import { conferenceDayOf, type Span } from '#shared/programme.ts';
import { useMeetingChanges } from './meeting-changes.ts';
import { useOfflineQuery } from './offline.ts';
import { useSite } from './site.ts';

export type Dated<Item> = Item & Span & { day: string };
export type Meeting = Dated<MyMeetingsQuery['myMeetings'][number]>;

/** Gives each its times as numbers, and its day as the programme counts days. */
export const dated = <Item extends { start: string; end: string }>(
  items: readonly Item[],
  timezone: string,
): Dated<Item>[] =>
  items.map((item) => ({
    ...item,
    startsAt: Date.parse(item.start),
    endsAt: Date.parse(item.end),
    day: conferenceDayOf(Date.parse(item.start), timezone),
  }));

export const daysOf = (items: { day: string }[]): string[] => [
  ...new Set(items.map(({ day }) => day)),
];

/** Confirmed, and by the viewer too. */
export const isBooked = ({ state, answer }: Meeting): boolean =>
  state === 'confirmed' && answer === 'accepted';

interface Looked {
  meetings: Meeting[] | undefined;
  error: unknown;
  isStale: boolean;
  refetch: () => Promise<unknown>;
}

/** The viewer's meetings by time, live, or as they last were if the hub is out of reach. */
export function useMeetings(): Looked {
  const { editionId, timezone } = useSite();
  const { data, error, isStale, refetch } = useOfflineQuery(MyMeetingsDocument, { editionId });
  useMeetingChanges(refetch);
  const meetings = useMemo(() => data && dated(data.myMeetings, timezone), [data, timezone]);
  return { meetings, error, isStale, refetch };
}
