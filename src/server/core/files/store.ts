// Files are kept in the database, so that every copy of the hub sees them and a backup holds them.
// The caller checks who may store one. Never call these inside a transaction, `deleteFile` apart.
import type { ImageShape } from '#badge/prepare-image.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { FILE_LIMITS, type FileType } from '#shared/files.ts';
import { tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

/** Readers look this far from the end for a PDF's last line. */
const PDF_TAIL = 1024;

export interface Keeping {
  /** The account whose personal data it is: it is exported and erased with that account. */
  accountId?: number;
  /** Anyone may have it, at `filePath(id)`. */
  isPublic?: boolean;
}

async function readAtMost(body: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let room = maxBytes;
  for await (const part of body) {
    room -= part.length;
    if (room < 0) throw tooLarge(maxBytes);
    parts.push(part);
  }
  return Buffer.concat(parts);
}

/** Only for bytes that the hub itself has made or checked. */
export async function keepFile(
  { db, clock }: Pick<Hub, 'db' | 'clock'>,
  { type, bytes }: { type: FileType; bytes: Uint8Array },
  { accountId, isPublic }: Keeping,
): Promise<string> {
  const id = newRecordId();
  const file = { id, accountId, type, bytes: Buffer.from(bytes), createdAt: clock() };
  await db
    .insertInto('files')
    .values({ ...file, isPublic: isPublic ? 1 : 0 })
    .execute();
  return id;
}

/** Takes a JPEG or PNG, known by its content, and returns the id of its redrawn copy. */
export async function storeImage(
  hub: Hub,
  body: AsyncIterable<Buffer>,
  { side, square, lossless, ...keeping }: ImageShape & Keeping,
): Promise<string> {
  const file = await readAtMost(body, FILE_LIMITS.imageBytes);
  const { prepareImageInThread } = await import('./image-thread.ts');
  return keepFile(
    hub,
    await prepareImageInThread({ file, shape: { side, square, lossless } }),
    keeping,
  );
}

/** Takes what begins and ends as a PDF does. */
export async function readPdf(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const bytes = await readAtMost(body, FILE_LIMITS.pdfBytes);
  const isPdf =
    /^%PDF-\d\.\d/.test(bytes.toString('latin1', 0, 8)) &&
    bytes.subarray(-PDF_TAIL).includes('%%EOF');
  if (!isPdf) throw new Refusal('error.not_a_pdf');
  return bytes;
}

/** Keeps a PDF byte for byte. */
export async function storePdf(
  hub: Hub,
  body: AsyncIterable<Buffer>,
  keeping: Keeping,
): Promise<string> {
  return keepFile(hub, { type: 'application/pdf', bytes: await readPdf(body) }, keeping);
}

export async function deleteFile(db: Db, id: string): Promise<void> {
  await db.deleteFrom('files').where('id', '=', id).execute();
}
