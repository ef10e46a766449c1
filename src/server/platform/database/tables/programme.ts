import type { Generated } from 'kysely';
import type { BookingState } from '#shared/workshops.ts';
import type { Flag, Json } from './columns.ts';

interface Named {
  id: Generated<number>;
  editionId: number;
  name: string;
}

export interface ProgrammeTables {
  /** A room's checkpoint says which badges may enter it, and how many are inside. */
  rooms: Named & { position: Generated<number>; checkpointId: number | null };
  tracks: Named & { colour: string | null };
  speakers: Named & { headline: string | null; biography: string | null; accountId: number | null };
  talks: {
    id: Generated<number>;
    editionId: number;
    title: string;
    description: string | null;
    roomId: number | null;
    trackId: number | null;
    language: string | null;
    /** Both null for a talk that is not scheduled yet. */
    startsAt: number | null;
    endsAt: number | null;
    streamUrl: string | null;
    slidesId: string | null;
    isBreak: Generated<Flag>;
    cancelled: Generated<Flag>;
    /** Counts its changes, for calendars. */
    revision: Generated<number>;
    /** What a file last said of it. Null for a talk that came from none. */
    imported: Json | null;
  };
  /** What a file said of a talk that an organiser removed, so that it is not imported again. */
  removedTalks: { id: Generated<number>; editionId: number; imported: Json };
  /** What an organiser renamed, by the name that files may still use. */
  formerNames: {
    editionId: number;
    part: 'rooms' | 'tracks' | 'speakers';
    name: string;
    present: string;
  };
  /** A talk that has to be booked. */
  workshops: {
    talkId: number;
    editionId: number;
    places: number;
    ticketTypeIds: Json | null;
    releaseMinutes: number | null;
  };
  /** By ticket, which is what a door sees. The waiting list is in the order of their ids. */
  talkBookings: {
    id: Generated<number>;
    talkId: number;
    ticketId: string;
    state: BookingState;
    at: number;
  };
  talkSpeakers: { talkId: number; speakerId: number; position: number };
}
