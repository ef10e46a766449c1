import type { ExportTable } from '#server/formats/table/write-table.ts';

export async function exportLeads(): Promise<ExportTable> {
  return { columns: [], rows: [] };
}
