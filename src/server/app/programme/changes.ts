import { announceSetup } from '#server/door/roster/tickets/changes.ts';
import { callHooks } from '#server/platform/hooks.ts';
import { followTalks } from './agenda/follow-talks.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';

export const programmeTopic = (editionId: number): string => `programme:${editionId}`;

/** A talk whose time or room has changed, or that was cancelled or brought back. */
export interface TalkNews {
  talkId: number;
  kind: 'moved' | 'cancelled' | 'restored';
}

export interface ProgrammeChange {
  db: Db;
  /** Those who saved the talk are told when the change commits. */
  tell(news: TalkNews): void;
}

/** Every write to an edition's rooms, tracks, speakers or talks goes through here, one at a time. */
export async function changeProgramme<T>(
  hub: Hub,
  editionId: number,
  work: (change: ProgrammeChange) => Promise<T>,
): Promise<T> {
  const result = await hub.db.transaction().execute(async (db) => {
    await db
      .updateTable('editions')
      .set((eb) => ({ programmeVersion: eb('programmeVersion', '+', 1) }))
      .where('id', '=', editionId)
      .execute();
    const news: TalkNews[] = [];
    const value = await work({
      db,
      tell: (item) => news.push(item),
    });
    await followTalks(hub, db, news);
    await callHooks(hub, 'programmeChanged', { ...hub, db }, editionId);
    return value;
  });
  hub.pubsub.publish(programmeTopic(editionId));
  // A room's checkpoint follows its workshops.
  announceSetup(hub, editionId);
  return result;
}

type Standing = {
  startsAt: number | null;
  endsAt: number | null;
  room: unknown;
  cancelled: boolean;
};

export function newsOf(before: Standing, after: Standing): TalkNews['kind'] | null {
  if (before.cancelled !== after.cancelled) return after.cancelled ? 'cancelled' : 'restored';
  const moved = (['startsAt', 'endsAt', 'room'] as const).some(
    (field) => before[field] !== after[field],
  );
  return moved && !after.cancelled ? 'moved' : null;
}
