import type { Bitmap } from '#badge/bitmap.ts';
import { MM_PER_INCH } from '#badge/units.ts';
import type { PrinterSettings } from '#shared/printer-settings.ts';
import { defuse, type RealTimeCommand } from './defuse.ts';
import type { PrinterLanguage } from './language.ts';
import { labelArea } from './print-area.ts';
import { tsplStatus } from './tspl-status.ts';

/** `ESC !` and `~!` begin the commands that ask for status, pause and reset. */
const REAL_TIME: RealTimeCommand[] = [
  [0x1b, 0x21],
  [0x7e, 0x21],
];
const STOCK = {
  'as-set': null,
  gap: 'GAP 3 mm,0 mm',
  mark: 'BLINE 3 mm,0 mm',
  continuous: 'GAP 0 mm,0 mm',
};
const METHOD = { 'as-set': null, direct: 'SET RIBBON OFF', ribbon: 'SET RIBBON ON' };
/** Continuous stock has nothing to measure, and the search for a gap would only waste it. */
const MEASURE = {
  'as-set': 'AUTODETECT',
  gap: 'GAPDETECT',
  mark: 'BLINEDETECT',
  continuous: STOCK.continuous,
};

const lines = (...commands: (string | null)[]): Buffer =>
  Buffer.from(commands.map((command) => (command === null ? '' : `${command}\r\n`)).join(''));

function encode(bitmap: Bitmap, settings: PrinterSettings): Buffer {
  const { stock, method, speed, darkness, cut } = settings;
  const mm = (dots: number): string => `${((dots * MM_PER_INCH) / bitmap.dpi).toFixed(1)} mm`;
  // In TSPL, 0 is black.
  const inverted = bitmap.bits.map((byte) => ~byte);
  return Buffer.concat([
    lines(
      `SIZE ${mm(bitmap.width)},${mm(bitmap.height)}`,
      STOCK[stock],
      METHOD[method],
      speed === null ? null : `SPEED ${speed}`,
      darkness === null ? null : `DENSITY ${Math.round(darkness / 2)}`,
      cut === null ? null : `SET CUTTER ${cut ? '1' : 'OFF'}`,
      'DIRECTION 0,0',
      'REFERENCE 0,0',
      'CLS',
    ),
    Buffer.from(`BITMAP 0,0,${bitmap.bytesPerRow},${bitmap.height},0,`),
    defuse(inverted, REAL_TIME),
    lines('', 'PRINT 1,1'),
  ]);
}

export const tspl: PrinterLanguage = {
  area: labelArea,
  encode,
  status: tsplStatus,
  calibration: ({ stock, method }) => lines(METHOD[method], MEASURE[stock]),
};
