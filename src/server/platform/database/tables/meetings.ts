import type { Generated } from 'kysely';
import type { MeetingAnswer, MeetingKind, MeetingState } from '#shared/meetings.ts';
import type { Flag, Json } from './columns.ts';

export interface MeetingsTables {
  /** Its row is also the lock under which an edition's meetings change. */
  meetingPlans: {
    editionId: number;
    version: number;
    periods: Json;
    slotMinutes: number;
    mostOpen: number;
    answerHours: number;
    allowsFree: Flag;
  };
  /** Its tables are numbered from 1. */
  meetingAreas: { id: Generated<number>; editionId: number; name: string; tables: number };
  /** It keeps its own times, so that it outlives any change to the slots. */
  meetings: {
    id: Generated<number>;
    editionId: number;
    state: MeetingState;
    kind: MeetingKind;
    startsAt: number;
    endsAt: number;
    areaId: number | null;
    tableNumber: number | null;
    /** The area's name, or a free meeting's own place. */
    place: string;
    /** Counts the times proposed, so that nobody accepts one that they have not seen. */
    proposal: Generated<number>;
    revision: Generated<number>;
    /** Set on another time proposed for this confirmed meeting, which stands meanwhile. */
    replaces: number | null;
  };
  /** Someone who drops out of a meeting that goes on loses their row, and so all sight of it. */
  meetingMembers: {
    meetingId: number;
    accountId: number;
    answer: MeetingAnswer;
    sharesEmail: Generated<Flag>;
    askedBy: number | null;
    askedAt: Generated<number>;
    answerBy: number | null;
    /** From `askedBy`. Only the two of them read it, or the reply. */
    message: Generated<string>;
    reply: Generated<string>;
    /** Removed from its member's list, once over. */
    hidden: Generated<Flag>;
  };
  /** Disabled slots, kept as times so that they outlive a change of slot length. */
  busyTimes: { accountId: number; editionId: number; startsAt: number; endsAt: number };
}
