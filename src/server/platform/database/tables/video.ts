import type { Generated } from 'kysely';
import type { Flag, Json } from './columns.ts';

export interface VideoTables {
  /** With a link, the room is held elsewhere. */
  videoRooms: { id: Generated<number>; editionId: number; name: string; link: string };
  videoServers: { editionId: number; servers: Json; secret: string; username: Generated<string> };
  /** A person has one at most, and a call only as many as it has places. */
  videoSeats: {
    id: string;
    editionId: number;
    callKey: string;
    place: number;
    accountId: number;
    muted: Flag;
    cameraOff: Flag;
    sharing: Flag;
    seenAt: number;
  };
  /** The latest offer or answer from one seat to another. */
  videoSignals: { toSeat: string; fromSeat: string; attempt: string; description: string };
}
