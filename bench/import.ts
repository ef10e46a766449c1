import * as XLSX from 'xlsx';
import { guestRows, LARGE, newEvent, SMALL, toCsv } from './event.ts';
import { seconds, timed, type Figure } from './figures.ts';

async function measure(tickets: number) {
  const rows = guestRows(tickets);
  const csv = toCsv(rows);
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows, { dense: true }), 'Guests');
  const xlsx = XLSX.write(book, { type: 'buffer', bookType: 'xlsx', compression: true }) as Buffer;
  using first = newEvent();
  using second = newEvent();
  return {
    CSV: await timed(() => first.importFile(csv)),
    'CSV again, unchanged': await timed(() => first.importFile(csv)),
    XLSX: await timed(() => second.importFile(xlsx)),
  };
}

export async function importBenchmark(): Promise<Figure[]> {
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  return (['CSV', 'CSV again, unchanged', 'XLSX'] as const).map((kind) => ({
    work: `\`foyer import\`, 100,000 rows, ${kind}`,
    measured: seconds(large[kind]),
    baseline: `10,000 rows: ${seconds(small[kind])}`,
  }));
}
