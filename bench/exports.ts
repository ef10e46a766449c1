import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { EXPORT_FORMATS } from '#shared/export.ts';
import { LIMITS } from '#shared/limits.ts';
import { guestRows, newEvent, SMALL, toCsv } from './event.ts';
import type { Figure } from './figures.ts';

const XLS_ROWS = 65_535;
const TELL_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** The most memory that `foyer export attendees` held, in MB, for each format. */
function peaks(tickets: number, formats: readonly string[]): Map<string, number> {
  using event = newEvent();
  event.importFile(toCsv(guestRows(tickets)));
  const foyer = ['--import', TELL_PEAK, join(import.meta.dirname, '../bin/foyer.js')];
  return new Map(
    formats.map((format) => {
      const args = [
        'export',
        'attendees',
        '--data',
        event.data,
        '--out',
        join(event.data, `out.${format}`),
      ];
      return [
        format,
        Math.round(Number(execFileSync(process.execPath, [...foyer, ...args])) / 1024),
      ];
    }),
  );
}

export async function exportsBenchmark(): Promise<Figure[]> {
  const small = peaks(SMALL, EXPORT_FORMATS);
  const others = EXPORT_FORMATS.filter((format) => format !== 'xls');
  const full = new Map([...peaks(XLS_ROWS, ['xls']), ...peaks(LIMITS.guestListRows - 1, others)]);
  return EXPORT_FORMATS.map((format) => ({
    work: `Peak memory of an export as ${format.toUpperCase()}: 10,000 rows, and ${format === 'xls' ? '65,535' : '499,999'}`,
    measured: `${small.get(format)} MB, ${full.get(format)} MB`,
    baseline: `CSV, 10,000 rows: ${small.get('csv')} MB`,
  }));
}
