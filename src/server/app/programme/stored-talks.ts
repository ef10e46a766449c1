import type { FileTalk } from '#server/formats/programme/read-programme.ts';
import type { Db } from '#server/platform/database/tables.ts';

/** A talk with its room, track and speakers by name, as a file would give it. */
export interface StoredTalk extends FileTalk {
  id: number;
  imported: FileTalk | null;
}

export async function loadStoredTalks(db: Db, editionId: number): Promise<StoredTalk[]> {
  const rows = await db
    .selectFrom('talks')
    .leftJoin('rooms', 'rooms.id', 'talks.roomId')
    .leftJoin('tracks', 'tracks.id', 'talks.trackId')
    .select(['talks.id', 'title', 'description', 'rooms.name as room', 'tracks.name as track'])
    .select(['language', 'startsAt', 'endsAt', 'streamUrl', 'isBreak', 'cancelled', 'imported'])
    .where('talks.editionId', '=', editionId)
    .orderBy('talks.id')
    .execute();
  const people = await db
    .selectFrom('talkSpeakers')
    .innerJoin('speakers', 'speakers.id', 'talkSpeakers.speakerId')
    .select(['talkId', 'name'])
    .where('editionId', '=', editionId)
    .orderBy('position')
    .execute();
  const speakers = Map.groupBy(people, ({ talkId }) => talkId);
  return rows.map((row) => {
    const imported = JSON.parse(row.imported ?? 'null') as FileTalk | null;
    return {
      ...row,
      imported,
      sourceId: imported?.sourceId ?? null,
      isBreak: row.isBreak === 1,
      cancelled: row.cancelled === 1,
      speakers: speakers.get(row.id)?.map(({ name }) => name) ?? [],
    };
  });
}

/** All that an import has to respect. */
export interface KnownProgramme {
  talks: StoredTalk[];
  removed: StoredTalk[];
  renamed: { part: 'rooms' | 'tracks' | 'speakers'; name: string; present: string }[];
}

export async function loadKnownProgramme(db: Db, editionId: number): Promise<KnownProgramme> {
  const removed = await db
    .selectFrom('removedTalks')
    .selectAll()
    .where('editionId', '=', editionId)
    .orderBy('id')
    .execute();
  return {
    talks: await loadStoredTalks(db, editionId),
    removed: removed.map(({ id, imported }) => ({
      ...(JSON.parse(imported) as FileTalk),
      id,
      imported: null,
    })),
    renamed: await db
      .selectFrom('formerNames')
      .selectAll()
      .where('editionId', '=', editionId)
      .execute(),
  };
}
