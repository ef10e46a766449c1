import { conferenceDayOf, type Span } from '#shared/programme.ts';
import type { ProgrammeQuery } from './programme.generated.ts';

type Data = ProgrammeQuery['programme'];
export type Room = Data['rooms'][number];
export type Track = Data['tracks'][number];
export type Speaker = Data['speakers'][number];

/** Stands for the day of talks that have no time. */
export const UNSCHEDULED = 'unscheduled';

export type Talk = Data['talks'][number] &
  Span & {
    day: string;
    room: Room | undefined;
    track: Track | undefined;
    speakers: Speaker[];
  };

export interface Programme extends Omit<Data, 'talks'> {
  talks: Talk[];
  days: string[];
}

const byId = <Item extends { id: number }>(items: Item[]): Map<number | null, Item> =>
  new Map(items.map((item) => [item.id, item]));

/** Joins each talk to its room, track and speakers. One with no time starts and ends at infinity. */
export function toProgramme(data: Data, timezone: string): Programme {
  const [rooms, tracks, speakers] = [byId(data.rooms), byId(data.tracks), byId(data.speakers)];
  const talks = data.talks.map((talk) => ({
    ...talk,
    startsAt: talk.start ? Date.parse(talk.start) : Infinity,
    endsAt: talk.end ? Date.parse(talk.end) : Infinity,
    day: talk.start ? conferenceDayOf(Date.parse(talk.start), timezone) : UNSCHEDULED,
    room: rooms.get(talk.roomId),
    track: tracks.get(talk.trackId),
    speakers: talk.speakerIds.flatMap((id) => speakers.get(id) ?? []),
  }));
  return { ...data, talks, days: [...new Set(talks.map(({ day }) => day))] };
}

/** Those that take up someone's time, and so can clash. */
export const isOnStage = ({ day, cancelled, isBreak }: Talk): boolean =>
  day !== UNSCHEDULED && !cancelled && !isBreak;
