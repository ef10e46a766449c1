import { isDeepStrictEqual } from 'node:util';
import type { FileSpeaker } from '#server/formats/programme/reading.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { newsOf, type ProgrammeChange } from './changes.ts';
import type { Plan } from './import-plan.ts';

const BATCH_ROWS = 500;

const batchesOf = <Row>(rows: Row[]): Row[][] =>
  Array.from({ length: Math.ceil(rows.length / BATCH_ROWS) }, (_, batch) =>
    rows.slice(batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS),
  );

/** The ids of the edition's rooms, tracks or speakers by name, after adding those that are new. */
async function idsByName(
  db: Db,
  table: 'rooms' | 'tracks' | 'speakers',
  editionId: number,
  names: (string | null)[],
): Promise<Map<string | null, number>> {
  const load = async (): Promise<Map<string | null, number>> => {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'name'])
      .where('editionId', '=', editionId)
      .execute();
    return new Map(rows.map(({ id, name }) => [name, id]));
  };
  const known = await load();
  const missing = [...new Set(names)].flatMap((name) =>
    name === null || known.has(name) ? [] : [{ editionId, name }],
  );
  for (const batch of batchesOf(missing)) await db.insertInto(table).values(batch).execute();
  return load();
}

export async function writePlan(
  { db, tell }: ProgrammeChange,
  editionId: number,
  { talks, speakers: people, revivedIds }: Plan,
): Promise<void> {
  for (const ids of batchesOf(revivedIds))
    await db.deleteFrom('removedTalks').where('id', 'in', ids).execute();
  const writes = talks.filter(
    ({ before, imported }) => !isDeepStrictEqual(before?.imported, imported),
  );
  const rooms = await idsByName(
    db,
    'rooms',
    editionId,
    writes.map(({ after }) => after.room),
  );
  const tracks = await idsByName(
    db,
    'tracks',
    editionId,
    writes.map(({ after }) => after.track),
  );
  const speakers = await idsByName(
    db,
    'speakers',
    editionId,
    writes.flatMap(({ after }) => after.speakers),
  );
  await fillInSpeakers(db, people, speakers);

  const links: { talkId: number; speakerId: number; position: number }[] = [];
  for (const { before, after, imported, changed } of writes) {
    const { title, description, language, startsAt, endsAt, streamUrl } = after;
    const row = {
      editionId,
      title,
      description,
      language,
      startsAt,
      endsAt,
      streamUrl,
      roomId: rooms.get(after.room) ?? null,
      trackId: tracks.get(after.track) ?? null,
      isBreak: after.isBreak ? 1 : 0,
      cancelled: after.cancelled ? 1 : 0,
      imported: JSON.stringify(imported),
    } as const;
    const written = before
      ? db
          .updateTable('talks')
          .set((eb) => ({ ...row, revision: eb('revision', '+', Math.min(1, changed.length)) }))
          .where('id', '=', before.id)
          .returning('id')
      : db.insertInto('talks').values(row).returning('id');
    const { id: talkId } = await written.executeTakeFirstOrThrow();
    const kind = before && newsOf(before, after);
    if (kind) tell({ talkId, kind });

    if (before && !changed.includes('speakers')) continue;
    if (before) await db.deleteFrom('talkSpeakers').where('talkId', '=', talkId).execute();
    const ids = after.speakers.flatMap((name) => speakers.get(name) ?? []);
    links.push(...ids.map((speakerId, position) => ({ talkId, speakerId, position })));
  }
  for (const batch of batchesOf(links)) await db.insertInto('talkSpeakers').values(batch).execute();
}

/** A file fills what is blank, and leaves what an organiser has written. */
async function fillInSpeakers(
  db: Db,
  people: FileSpeaker[],
  ids: Map<string | null, number>,
): Promise<void> {
  for (const { name, biography = null, headline = null } of people) {
    if (biography === null && headline === null) continue;
    await db
      .updateTable('speakers')
      .set(({ fn, val }) => ({
        biography: fn.coalesce('biography', val(biography)),
        headline: fn.coalesce('headline', val(headline)),
      }))
      .where('id', '=', ids.get(name) ?? 0)
      .execute();
  }
}
