import type { PrintedTables } from '#badge/table-pdf.ts';
import { inThread } from '#server/platform/pool.ts';

export const drawListInThread = inThread(import.meta.url, async (list: PrintedTables) =>
  (await import('#badge/table-pdf.ts')).tablesToPdf(list),
);
