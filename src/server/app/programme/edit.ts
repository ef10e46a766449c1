import { deleteFile } from '#server/core/files/store.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { PROGRAMME_LIMITS } from '#shared/programme-import.ts';
import {
  roomInput,
  speakerInput,
  talkInput,
  trackInput,
  type ProgrammePart,
} from '#shared/programme.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { requireTalk } from './access.ts';
import { changeProgramme, newsOf, type ProgrammeChange } from './changes.ts';

/** A new one has no id. */
export interface Edit extends Edited {
  editionId: number;
  id?: number | null;
  input: unknown;
}

async function requireOwn(
  db: Db,
  table: ProgrammePart | 'checkpoints',
  editionId: number,
  ids: (number | null | undefined)[],
): Promise<void> {
  const wanted = [...new Set(ids)].filter((id) => typeof id === 'number');
  if (wanted.length === 0) return;
  const found = await db
    .selectFrom(table)
    .select('id')
    .where('editionId', '=', editionId)
    .where('id', 'in', wanted)
    .execute();
  if (found.length < wanted.length) throw new Refusal('error.not_in_programme');
}

function editing(
  hub: Hub,
  part: ProgrammePart,
  { editionId, id }: Omit<Edit, 'input'>,
  write: (change: ProgrammeChange) => Promise<{ id: number }>,
): Promise<number> {
  return changeProgramme(hub, editionId, async (change) => {
    await requireOwn(change.db, part, editionId, [id]);
    const { count } = await change.db
      .selectFrom(part)
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .where('editionId', '=', editionId)
      .executeTakeFirstOrThrow();
    if (!id && count >= PROGRAMME_LIMITS.talks)
      throw new Refusal('error.too_many_talks', { max: PROGRAMME_LIMITS.talks });
    return (await write(change)).id;
  });
}

/** Imports know these by their names, so no two may share one. */
async function saveNamed(
  db: Db,
  part: Exclude<ProgrammePart, 'talks'>,
  { editionId, id }: Edit,
  row: { name: string },
): Promise<{ id: number }> {
  const namesake = await db
    .selectFrom(part)
    .select('id')
    .where('editionId', '=', editionId)
    .where('name', '=', row.name)
    .where('id', '<>', id ?? 0)
    .executeTakeFirst();
  if (namesake) throw new Refusal('error.programme_name_taken', { name: row.name });
  await rememberName(db, part, editionId, id, row.name);
  if (!id)
    return db
      .insertInto(part)
      .values({ ...row, editionId })
      .returning('id')
      .executeTakeFirstOrThrow();
  await db.updateTable(part).set(row).where('id', '=', id).execute();
  return { id };
}

async function rememberName(
  db: Db,
  part: Exclude<ProgrammePart, 'talks'>,
  editionId: number,
  id: Edit['id'],
  present: string,
): Promise<void> {
  const own = { editionId, part };
  await db
    .deleteFrom('formerNames')
    .where((eb) => eb.and({ ...own, name: present }))
    .execute();
  const { name } =
    (await db
      .selectFrom(part)
      .select('name')
      .where('id', '=', id ?? 0)
      .executeTakeFirst()) ?? {};
  if (name === undefined || name === present) return;
  await db
    .updateTable('formerNames')
    .set({ present })
    .where((eb) => eb.and({ ...own, present: name }))
    .execute();
  await db
    .insertInto('formerNames')
    .values({ ...own, name, present })
    .onConflict((conflict) =>
      conflict.columns(['editionId', 'part', 'name']).doUpdateSet({ present }),
    )
    .execute();
}

const storedRow = async (db: Db, part: ProgrammePart, { id }: Edit): Promise<object | undefined> =>
  id ? db.selectFrom(part).selectAll().where('id', '=', id).executeTakeFirst() : undefined;

export const saveRoom = (hub: Hub, edit: Edit): Promise<number> =>
  editing(hub, 'rooms', edit, async ({ db }) => {
    const given = parseOrRefuse(roomInput, edit.input);
    const room = mergeEdit(await storedRow(db, 'rooms', edit), given, edit.was);
    await requireOwn(db, 'checkpoints', edit.editionId, [room.checkpointId]);
    return saveNamed(db, 'rooms', edit, room);
  });

export const saveTrack = (hub: Hub, edit: Edit): Promise<number> =>
  editing(hub, 'tracks', edit, async ({ db }) => {
    const given = parseOrRefuse(trackInput, edit.input);
    const track = mergeEdit(await storedRow(db, 'tracks', edit), given, edit.was);
    return saveNamed(db, 'tracks', edit, track);
  });

export const saveSpeaker = (hub: Hub, edit: Edit): Promise<number> =>
  editing(hub, 'speakers', edit, async ({ db }) => {
    const stored = await db
      .selectFrom('speakers')
      .leftJoin('accounts', 'accounts.id', 'speakers.accountId')
      .select(['speakers.name', 'headline', 'biography', 'email'])
      .where('speakers.id', '=', edit.id ?? 0)
      .executeTakeFirst();
    const given = parseOrRefuse(speakerInput, edit.input);
    const { email, ...speaker } = mergeEdit(stored, given, edit.was);
    const row = {
      ...speaker,
      accountId: email === null ? null : await memberWith(db, edit.editionId, email),
    };
    return saveNamed(db, 'speakers', edit, row);
  });

async function memberWith(db: Db, editionId: number, email: string): Promise<number> {
  const account = await db
    .selectFrom('accounts')
    .innerJoin('roles', 'roles.accountId', 'accounts.id')
    .select('id')
    .where('groupId', '=', (await contextOf(db, editionId)).groupId)
    .where('email', '=', email.toLowerCase())
    .where('editionId', '=', editionId)
    .executeTakeFirst();
  if (!account) throw new Refusal('error.no_such_member', { email });
  return account.id;
}

export const saveTalk = (hub: Hub, edit: Edit): Promise<number> =>
  editing(hub, 'talks', edit, async ({ db, tell }) => {
    const { editionId } = edit;
    const before = edit.id ? await requireTalk(db, editionId, edit.id) : null;
    const speakers = await db
      .selectFrom('talkSpeakers')
      .select('speakerId')
      .where('talkId', '=', edit.id ?? 0)
      .orderBy('position')
      .execute();
    const stored = before && { ...before, speakerIds: speakers.map(({ speakerId }) => speakerId) };
    const edited = mergeEdit(stored, parseOrRefuse(talkInput, edit.input), edit.was);
    const { speakerIds, ...talk } = parseOrRefuse(talkInput, edited);
    await requireOwn(db, 'rooms', editionId, [talk.roomId]);
    await requireOwn(db, 'tracks', editionId, [talk.trackId]);
    await requireOwn(db, 'speakers', editionId, speakerIds);
    const row = {
      ...talk,
      editionId,
      isBreak: talk.isBreak ? 1 : 0,
      cancelled: talk.cancelled ? 1 : 0,
    } as const;
    const written = before
      ? db
          .updateTable('talks')
          .set({ ...row, revision: before.revision + 1 })
          .where('id', '=', before.id)
          .returning('id')
      : db.insertInto('talks').values(row).returning('id');
    const { id: talkId } = await written.executeTakeFirstOrThrow();

    await db.deleteFrom('talkSpeakers').where('talkId', '=', talkId).execute();
    const links = [...new Set(speakerIds)].map((speakerId, position) => ({
      talkId,
      speakerId,
      position,
    }));
    if (links.length > 0) await db.insertInto('talkSpeakers').values(links).execute();
    const kind =
      before &&
      newsOf(
        { ...before, room: before.roomId, cancelled: before.cancelled === 1 },
        { ...talk, room: talk.roomId },
      );
    if (kind) tell({ talkId, kind });
    return { id: talkId };
  });

/** A talk's room, track or speaker can go without it. A talk that people have used is cancelled instead. */
export const removePart = (
  hub: Hub,
  part: ProgrammePart,
  edit: { editionId: number; id: number },
): Promise<number> =>
  editing(hub, part, edit, async ({ db }) => {
    if (part === 'talks') {
      for (const table of ['savedTalks', 'talkNotes', 'talkVotes', 'talkBookings'] as const) {
        const used = await db
          .selectFrom(table)
          .select('talkId')
          .where('talkId', '=', edit.id)
          .limit(1)
          .execute();
        if (used.length > 0) throw new Refusal('error.talk_in_use');
      }
      const { slidesId, imported } = await requireTalk(db, edit.editionId, edit.id);
      if (slidesId) await deleteFile(db, slidesId);
      if (imported)
        await db
          .insertInto('removedTalks')
          .values({ editionId: edit.editionId, imported })
          .execute();
    }
    await db.deleteFrom(part).where('id', '=', edit.id).execute();
    return edit;
  });

/** Which speakers have an account, and what rooms can be tied to. */
export async function programmeLinks(
  { db }: Hub,
  editionId: number,
): Promise<Record<'accounts' | 'checkpoints', { id: number; name: string }[]>> {
  return {
    accounts: await db
      .selectFrom('speakers')
      .innerJoin('accounts', 'accounts.id', 'speakers.accountId')
      .select(['speakers.id', 'email as name'])
      .where('editionId', '=', editionId)
      .execute(),
    checkpoints: await db
      .selectFrom('checkpoints')
      .select(['id', 'name'])
      .where('editionId', '=', editionId)
      .orderBy('id')
      .execute(),
  };
}
