import { newRecordId } from '#shared/codes.ts';
import { tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOUR } from '#shared/time.ts';
import type { Hub } from './hub.ts';
import { afterCommit } from './write.ts';

// A file that waits to be imported. It is kept in the database so that every copy of the hub sees
// it, and in chunks so that storing a large one never holds the write lock for long.

const CHUNK_BYTES = 1024 * 1024;
const KEPT_FOR = 6 * HOUR;

export async function storeUpload(
  hub: Hub,
  editionId: number,
  body: AsyncIterable<Buffer>,
  maxBytes: number,
): Promise<string> {
  const { db } = hub;
  const id = newRecordId();
  await db.insertInto('uploads').values({ id, editionId, createdAt: hub.clock() }).execute();
  try {
    let position = 0;
    for await (const bytes of inChunks(body)) {
      if (position + bytes.length > maxBytes) throw tooLarge(maxBytes);
      await db.insertInto('uploadChunks').values({ uploadId: id, position, bytes }).execute();
      position += bytes.length;
    }
    return id;
  } catch (error) {
    await discardUpload(hub, id);
    throw error;
  }
}

async function* inChunks(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const part of body) {
    parts.push(part);
    size += part.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(parts);
    parts = [];
    size = 0;
  }
  if (size > 0) yield Buffer.concat(parts);
}

export async function readUpload({ db }: Hub, editionId: number, id: string): Promise<Buffer> {
  const upload = await db
    .selectFrom('uploads')
    .select('id')
    .where('id', '=', id)
    .where('editionId', '=', editionId)
    .executeTakeFirst();
  if (!upload) throw new Refusal('error.upload_expired');
  const chunks = await db
    .selectFrom('uploadChunks')
    .select('bytes')
    .where('uploadId', '=', id)
    .orderBy('position')
    .execute();
  return Buffer.concat(chunks.map(({ bytes }) => bytes));
}

/** A large file takes a while to delete, so that is no part of the write that has used it. */
export const discardUpload = (hub: Hub, id: string): Promise<void> =>
  afterCommit(hub, ({ db }) => db.deleteFrom('uploads').where('id', '=', id).execute());

export async function discardStaleUploads({ db, clock }: Hub): Promise<void> {
  await db
    .deleteFrom('uploads')
    .where('createdAt', '<', clock() - KEPT_FOR)
    .execute();
}
