import { buffer } from 'node:stream/consumers';
import { pagesOf, type ExportTable } from '#server/formats/table/export-table.ts';
import { writeTable } from '#server/formats/table/write-table.ts';

export const written = (...args: Parameters<typeof writeTable>) => buffer(writeTable(...args));

export const rowsIn = async (table: ExportTable) => (await Array.fromAsync(pagesOf(table))).flat();
