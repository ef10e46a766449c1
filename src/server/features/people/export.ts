import type { ExportTable } from '#server/formats/table/write-table.ts';

export async function exportContacts(): Promise<ExportTable> {
  return { columns: [], rows: [] };
}
