// What every import does around its own reader and planner: it takes an uploaded file, reads it
// with the corrections given now and before, and either previews it or applies it whole.
import { z } from 'zod';
import type { FileToRead, Memory, Read } from '#server/formats/table/open-file.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { discardUpload, readUpload, storeUpload } from '#server/platform/uploads.ts';
import { inOneWrite } from '#server/platform/write.ts';
import { sha256Hex } from '#shared/codes.ts';
import { correctionsSchema, IMPORT_FILES } from '#shared/imports.ts';
import type { FileReading, ImportKind } from '#shared/imports.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

const requestSchema = correctionsSchema.extend({
  uploadId: recordId,
  /** Report what would change, and change nothing. */
  dryRun: z.boolean().default(false),
});
export type ImportRequest = z.input<typeof requestSchema>;

export interface Importer<Content, Report> {
  kind: ImportKind;
  read(file: FileToRead): Promise<Read<Content>>;
  preview(content: Content): Promise<Report> | Report;
  /** Everything that it writes through this hub is committed together. */
  apply(hub: Hub, content: Content): Promise<Report>;
}

export const uploadImport = (
  hub: Hub,
  editionId: number,
  kind: ImportKind,
  body: AsyncIterable<Buffer>,
): Promise<string> => storeUpload(hub, editionId, body, IMPORT_FILES[kind].maxBytes);

export async function runImport<Content, Report>(
  hub: Hub,
  editionId: number,
  request: ImportRequest,
  importer: Importer<Content, Report>,
): Promise<FileReading & Report> {
  const { uploadId, dryRun, ...corrections } = parseOrRefuse(requestSchema, request);
  const { kind } = importer;
  const { content, reading, memory } = await importer.read({
    bytes: await readUpload(hub, editionId, uploadId),
    corrections,
    memories: await recall(hub.db, editionId, kind),
  });
  if (dryRun) return { ...reading, ...(await importer.preview(content)) };
  requireMapped(kind, reading);
  return inOneWrite(hub, async (writing) => {
    const report = await importer.apply(writing, content);
    if (memory) await remember(writing.db, editionId, kind, memory);
    await discardUpload(writing, uploadId);
    return { ...reading, ...report };
  });
}

const LACKS_COLUMNS = {
  guests: 'error.no_known_columns',
  programme: 'error.no_programme_columns',
  stands: 'error.no_stand_columns',
} as const;

export function requireMapped(kind: ImportKind, { needsMapping, columns }: FileReading): void {
  const headings = columns.map(({ heading }) => heading).join(', ');
  if (needsMapping)
    throw new Refusal(LACKS_COLUMNS[kind], { headings: headings.slice(0, LIMITS.name) });
}

async function recall(db: Db, editionId: number, kind: ImportKind): Promise<Memory[]> {
  const rows = await db
    .selectFrom('importCorrections')
    .select('memory')
    .where((eb) => eb.and({ editionId, kind }))
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ memory }) => JSON.parse(memory) as Memory);
}

async function remember(
  db: Db,
  editionId: number,
  kind: ImportKind,
  memory: Memory,
): Promise<void> {
  const headings = sha256Hex(JSON.stringify(memory.headings.toSorted()));
  const newest = db
    .selectFrom('importCorrections')
    .select('id')
    .where((eb) => eb.and({ editionId, kind }))
    .where('headings', '<>', headings)
    .orderBy('id', 'desc')
    .limit(LIMITS.importsKept - 1);
  await db
    .deleteFrom('importCorrections')
    .where((eb) => eb.and({ editionId, kind }))
    .where('id', 'not in', newest)
    .execute();
  await db
    .insertInto('importCorrections')
    .values({ editionId, kind, headings, memory: JSON.stringify(memory) })
    .execute();
}
