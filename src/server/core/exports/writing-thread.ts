import type { ExportTable } from '#server/formats/table/write-table.ts';
import { inThread } from '#server/platform/pool.ts';
import type { ExportFormat } from '#shared/export.ts';

const write = inThread(
  import.meta.url,
  async ({ table, format }: { table: ExportTable; format: ExportFormat }): Promise<Uint8Array> =>
    (await import('#server/formats/table/write-table.ts')).writeTable(table, format, 'spreadsheet'),
);

export const writeTableInThread = async (task: Parameters<typeof write>[0]): Promise<Buffer> =>
  Buffer.from(await write(task));
