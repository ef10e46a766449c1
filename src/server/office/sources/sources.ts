import type { Selectable } from 'kysely';
import { eventbrite } from '#server/formats/platforms/eventbrite.ts';
import { luma } from '#server/formats/platforms/luma.ts';
import { pretix } from '#server/formats/platforms/pretix.ts';
import type { Remote } from '#server/formats/platforms/remote.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { cancelJob } from '#server/platform/jobs/queue.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { isPlatform, SOURCE_LIMITS, sourceInput } from '#shared/sources.ts';

export type Source = Selectable<Tables['sources']>;
export const PLATFORM = { pretix, eventbrite, luma };

/** What a good read leaves for the next. It is stored: add fields, and never change one. */
export interface Progress {
  /** A platform's cursor, or the hash of a file. */
  cursor?: string | null;
  /** How many tickets or talks its last full read had, and those added since. */
  size?: number;
  /** What a file's columns were used for. */
  columns?: string;
  /** What its last import could not decide. */
  questions?: number;
}
export const progressOf = ({ progress }: Source): Progress => JSON.parse(progress) as Progress;

export const pollKey = (id: number): string => `source:${id}`;

export function remoteOf({ kind, url, token }: Pick<Source, 'kind' | 'url' | 'token'>): Remote {
  const base = new URL(url);
  if (isPlatform(kind)) return PLATFORM[kind].reach(base, token);
  return {
    base,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    gapMs: 0,
    mayMove: true,
  };
}

export const sourcesOf = (db: Db, editionId: number): Promise<Source[]> =>
  db.selectFrom('sources').selectAll().where('editionId', '=', editionId).orderBy('id').execute();

export async function sourceOf(db: Db, editionId: number, id: number): Promise<Source> {
  const source = (await sourcesOf(db, editionId)).find((one) => one.id === id);
  if (!source) throw new Refusal('error.unknown_source');
  return source;
}

/** For the hub's owner. An address that is already there only gets the new token. */
export async function addSource({ db }: Hub, editionId: number, input: unknown): Promise<number> {
  const given = parseOrRefuse(sourceInput, input);
  const { href } = remoteOf(given).base;
  const others = await sourcesOf(db, editionId);
  const same = others.find(
    (one) => one.url === given.url || (one.kind === given.kind && remoteOf(one).base.href === href),
  );
  if (same && same.kind !== given.kind) throw new Refusal('error.source_taken');
  if (same) {
    await db
      .updateTable('sources')
      .set({ token: given.token, notBefore: 0 })
      .where('id', '=', same.id)
      .execute();
    return same.id;
  }
  // The ids of two events' tickets, at two hosts, could be the same.
  if (given.kind === 'pretix' && others.some(({ kind }) => kind === 'pretix'))
    throw new Refusal('error.source_taken');
  if (others.length >= SOURCE_LIMITS.ofEdition)
    throw new Refusal('error.too_many_sources', { max: SOURCE_LIMITS.ofEdition });
  const fresh = {
    ...given,
    editionId,
    following: 0,
    lists: '[]',
    progress: '{}',
    notBefore: 0,
  } as const;
  return (await db.insertInto('sources').values(fresh).returning('id').executeTakeFirstOrThrow())
    .id;
}

/** What was undone is not among a source's later changes, so its next read must be whole. */
export async function forgetCursors(db: Db, editionId: number): Promise<void> {
  for (const source of await sourcesOf(db, editionId)) {
    if (source.kind === 'programme') continue;
    const progress = JSON.stringify({ ...progressOf(source), cursor: null });
    await db.updateTable('sources').set({ progress }).where('id', '=', source.id).execute();
  }
}

/** Its tickets stay. */
export async function removeSource({ db }: Hub, editionId: number, id: number): Promise<void> {
  await sourceOf(db, editionId, id);
  await db.deleteFrom('sources').where('id', '=', id).execute();
  await cancelJob(db, pollKey(id));
}
