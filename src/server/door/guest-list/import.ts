import { z } from 'zod';
import type { ColumnChoice } from '#server/formats/guest-list/read-guest-list.ts';
import type { Hub } from '#server/platform/hub.ts';
import { discardUpload, readUpload, storeUpload } from '#server/platform/uploads.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { COLUMN_USES } from '#shared/guest-list.ts';
import { recordId, text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { loadKnownTickets } from './known-tickets.ts';
import { planImport } from './plan.ts';
import { reportOn, type ImportReport } from './report.ts';
import { stageAndPublish } from './staging.ts';

const requestSchema = z.object({
  uploadId: recordId,
  choices: z
    .array(z.object({ heading: text(2 * LIMITS.name), use: z.enum(COLUMN_USES) }))
    .max(LIMITS.guestListColumns),
});

export interface ImportRequest {
  uploadId: string;
  choices: ColumnChoice[];
  /** Report what would change, and change nothing. */
  dryRun: boolean;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Reading and planning take about this share of an import; staging takes most of the rest. */
const PLANNED = 0.5;
const STAGED = 0.9;

const progressTopic = (editionId: number, uploadId: string): string =>
  `import:${editionId}:${uploadId}`;

export function uploadGuestList(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  body: AsyncIterable<Buffer>,
): Promise<string> {
  requirePermission(viewer, editionId, 'organise');
  return storeUpload(hub, editionId, body, LIMITS.guestListBytes);
}

export async function importGuestList(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  request: ImportRequest,
): Promise<ImportReport> {
  requirePermission(viewer, editionId, 'organise');
  const { uploadId, choices } = parseOrRefuse(requestSchema, request);
  function progress(done: number): void {
    if (request.dryRun) return;
    request.onProgress?.(done);
    hub.pubsub.publish(progressTopic(editionId, uploadId), String(done));
  }

  const { readGuestListInThread } = await import('./reading-thread.ts');
  const list = await readGuestListInThread({
    bytes: await readUpload(hub, editionId, uploadId),
    choices,
  });
  progress(PLANNED / 2);
  const { importCount } = await hub.db
    .selectFrom('editions')
    .select('importCount')
    .where('id', '=', editionId)
    .executeTakeFirstOrThrow();
  const plan = await planImport(list, await loadKnownTickets(hub.db, editionId));
  const report = reportOn(list, plan);
  if (request.dryRun) return report;
  requireImportable(report);

  progress(PLANNED);
  const { writes } = plan;
  const onStaged = (rows: number): void =>
    progress(PLANNED + ((STAGED - PLANNED) * rows) / writes.length);
  await stageAndPublish(hub, { editionId, uploadId, importCount, writes, onStaged });
  await discardUpload(hub, uploadId);
  progress(1);
  return report;
}

/** Refuses a file that would give no ticket at all. */
export function requireImportable(report: ImportReport): void {
  if (report.needsMapping) {
    const headings = report.columns.map(({ heading }) => heading).join(', ');
    throw new Refusal('error.no_known_columns', { headings: headings.slice(0, LIMITS.name) });
  }
  if (report.added + report.updated + report.unchanged === 0) throw new Refusal('error.no_rows');
}

export function watchImport(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  uploadId: string,
): AsyncIterable<[string]> {
  requirePermission(viewer, editionId, 'organise');
  return hub.pubsub.subscribe(progressTopic(editionId, parseOrRefuse(recordId, uploadId)));
}
