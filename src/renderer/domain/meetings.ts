import { useMemo } from 'react';
import { conferenceDayOf, type Span } from '#shared/programme.ts';
import { MINUTE } from '#shared/time.ts';
import { useChanges } from './hub/changes.ts';
import { useRead, type Read, type ReadOptions } from './hub/use-read.ts';
import {
  MyMeetingsChangedDocument,
  MyMeetingsDocument,
  type MyMeetingsQuery,
} from './meetings.generated.ts';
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

/** For a read that changes with the viewer's meetings. */
export const useWithMeetings = (): ReadOptions<unknown> => ({
  offline: true,
  live: useChanges(MyMeetingsChangedDocument),
  poll: 5 * MINUTE,
});

/** The viewer's meetings by time, live, or as they last were if the hub is out of reach. */
export function useMeetings(): Omit<Read<unknown>, 'amend'> & { meetings?: Meeting[] } {
  const { timezone } = useSite();
  const read = useRead(MyMeetingsDocument, {}, useWithMeetings());
  const { data } = read;
  const meetings = useMemo(() => data && dated(data.myMeetings, timezone), [data, timezone]);
  return { ...read, meetings };
}
