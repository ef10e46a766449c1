import { setGroupChat } from '#server/app/chat/conversations.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { SEAT_LIFE, VIDEO_LIMITS, videoRoomInput } from '#shared/video.ts';
import { callTopic } from './seats.ts';

export interface VideoRoom {
  id: number;
  name: string;
  link: string;
  present: number;
}

export async function videoRooms(hub: Hub, editionId: number): Promise<VideoRoom[]> {
  const { db } = hub;
  const all = db.selectFrom('videoRooms').select(['id', 'name', 'link']);
  const rooms = await all.where('editionId', '=', editionId).orderBy('id').execute();
  const seats = await db
    .selectFrom('videoSeats')
    .select('callKey')
    .where('editionId', '=', editionId)
    .where('callKey', 'like', 'room:%')
    .where('seenAt', '>', hub.clock() - SEAT_LIFE)
    .execute();
  const byCall = Map.groupBy(seats, ({ callKey }) => callKey);
  return rooms.map((room) => ({ ...room, present: byCall.get(`room:${room.id}`)?.length ?? 0 }));
}

export async function saveVideoRoom(
  hub: Hub,
  {
    editionId,
    id,
    was,
    ...input
  }: Edited & { editionId: number; id?: number | null; name: string; link: string },
): Promise<number> {
  const rooms = await videoRooms(hub, editionId);
  const values = parseOrRefuse(videoRoomInput, input);
  if (id) {
    if (!rooms.some((room) => room.id === id)) throw new Refusal('error.unknown_video_room');
    const room = hub.db.updateTable('videoRooms').where('id', '=', id);
    const stored = await room.set({ editionId }).returningAll().executeTakeFirst();
    await room.set(mergeEdit(stored, values, was)).execute();
    return id;
  }
  const max = VIDEO_LIMITS.rooms;
  if (rooms.length >= max) throw new Refusal('error.too_many_video_rooms', { max });
  const adding = hub.db.insertInto('videoRooms').values({ editionId, ...values });
  return (await adding.returning('id').executeTakeFirstOrThrow()).id;
}

/** Whoever is in it is sent out. */
export async function deleteVideoRoom(hub: Hub, editionId: number, id: number): Promise<void> {
  const key = `room:${id}`;
  await hub.db.transaction().execute(async (db) => {
    const room = db.deleteFrom('videoRooms').where((eb) => eb.and({ editionId, id }));
    if (!(await room.returning('id').executeTakeFirst()))
      throw new Refusal('error.unknown_video_room');
    await db
      .deleteFrom('videoSeats')
      .where((eb) => eb.and({ editionId, callKey: key }))
      .execute();
    await setGroupChat(db, { editionId, key, title: '', memberIds: [] });
  });
  hub.pubsub.publish(callTopic({ editionId, call: key }));
}
