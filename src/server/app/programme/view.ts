import type { Selectable } from 'kysely';
import { occupancyOf } from '#server/door/roster/check-in/presence.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { hubCache } from '#server/platform/caches.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { programmeTopic } from './changes.ts';

export type TalkView = Omit<Selectable<Tables['talks']>, 'imported' | 'slidesId'> & {
  speakerIds: number[];
};

export interface ProgrammeView {
  version: number;
  rooms: Selectable<Tables['rooms']>[];
  tracks: Selectable<Tables['tracks']>[];
  speakers: Selectable<Tables['speakers']>[];
  /** By time, and those with none last. */
  talks: TalkView[];
}

const views = hubCache(() => new Map<number, ProgrammeView>());

/** Everyone reads the same programme, so it is loaded once for each version. */
export async function currentProgramme(hub: Hub, editionId: number): Promise<ProgrammeView> {
  const { programmeVersion: version } = await hub.db
    .selectFrom('editions')
    .select('programmeVersion')
    .where('id', '=', editionId)
    .executeTakeFirstOrThrow();
  const known = views(hub);
  const last = known.get(editionId);
  const view = last?.version === version ? last : { version, ...(await load(hub.db, editionId)) };
  known.set(editionId, view);
  return view;
}

async function load(db: Db, editionId: number): Promise<Omit<ProgrammeView, 'version'>> {
  const rooms = await db
    .selectFrom('rooms')
    .selectAll()
    .where('editionId', '=', editionId)
    .orderBy('position')
    .orderBy('id')
    .execute();
  const tracks = await db
    .selectFrom('tracks')
    .selectAll()
    .where('editionId', '=', editionId)
    .orderBy('name')
    .execute();
  const speakers = await db
    .selectFrom('speakers')
    .selectAll()
    .where('editionId', '=', editionId)
    .orderBy('name')
    .execute();
  const talks = await db
    .selectFrom('talks')
    .select([
      'id',
      'editionId',
      'title',
      'description',
      'roomId',
      'trackId',
      'language',
      'startsAt',
    ])
    .select(['endsAt', 'streamUrl', 'isBreak', 'cancelled', 'revision'])
    .where('editionId', '=', editionId)
    .orderBy('startsAt', (order) => order.asc().nullsLast())
    .orderBy('id')
    .execute();
  const links = await db
    .selectFrom('talkSpeakers')
    .innerJoin('talks', 'talks.id', 'talkSpeakers.talkId')
    .select(['talkId', 'speakerId'])
    .where('editionId', '=', editionId)
    .orderBy('position')
    .execute();
  const byTalk = Map.groupBy(links, ({ talkId }) => talkId);
  const speakerIds = (id: number): number[] =>
    byTalk.get(id)?.map(({ speakerId }) => speakerId) ?? [];
  return {
    rooms,
    tracks,
    speakers,
    talks: talks.map((talk) => ({ ...talk, speakerIds: speakerIds(talk.id) })),
  };
}

export async function viewProgramme(hub: Hub, editionId: number): Promise<ProgrammeView> {
  return currentProgramme(hub, editionId);
}

export async function watchProgramme(hub: Hub, editionId: number): Promise<AsyncIterable<unknown>> {
  return hub.pubsub.subscribe(programmeTopic(editionId));
}

export interface RoomDoor {
  roomId: number;
  /** The ticket types that may enter. Null for all. */
  badges: string[] | null;
  /** Null for a viewer who holds no ticket. */
  mayEnter: boolean | null;
  inside: number;
  capacity: number | null;
}

/** For each room that has a checkpoint. */
export async function roomDoors(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<RoomDoor[]> {
  const { db } = hub;
  const { accountId } = viewer;
  const { rooms } = await currentProgramme(hub, editionId);
  const rules = await loadEditionRules(db, editionId);
  const checkpoints = rules.checkpoints.filter(({ id }) =>
    rooms.some((room) => room.checkpointId === id),
  );
  const occupancy = await occupancyOf(db, { ...rules, checkpoints }, hub.clock());
  const tickets = await db
    .selectFrom('tickets')
    .select(['ticketTypeId', 'editionId'])
    .where('accountId', '=', accountId)
    .where('status', '=', 'valid')
    .execute();
  const held = tickets.filter((ticket) => ticket.editionId === editionId);

  return rooms.flatMap(({ id: roomId, checkpointId }) => {
    const door = checkpoints.find(({ id }) => id === checkpointId);
    if (!door) return [];
    const accepts = (typeId: number | null): boolean =>
      door.ticketTypeIds?.includes(typeId ?? 0) ?? true;
    return {
      roomId,
      badges:
        door.ticketTypeIds &&
        rules.ticketTypes.filter(({ id }) => accepts(id)).map(({ name }) => name),
      mayEnter: held.length === 0 ? null : held.some(({ ticketTypeId }) => accepts(ticketTypeId)),
      inside: occupancy.get(door.id) ?? 0,
      capacity: door.capacity,
    };
  });
}
