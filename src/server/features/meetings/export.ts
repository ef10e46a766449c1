import type { ExportTable } from '#server/formats/table/write-table.ts';

export async function exportMeetings(): Promise<ExportTable> {
  return { columns: [], rows: [] };
}
