import type { ExportTable } from '#server/formats/table/write-table.ts';

export async function exportApplicants(): Promise<ExportTable> {
  return { columns: [], rows: [] };
}
