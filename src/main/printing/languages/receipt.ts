// ESC/POS and Star Line Mode. node-thermal-printer encodes the pictures; it never opens a connection.
import { bandsOf } from '#badge/bitmap.ts';
import { toPng } from '#badge/png.ts';
import { toDots } from '#badge/units.ts';
import { dpiOf, type PrinterSettings } from '#shared/printer-settings.ts';
import { defuse, type RealTimeCommand } from './defuse.ts';
import { escposStatus } from './escpos-status.ts';
import type { PrinterLanguage, StatusDialogue } from './language.ts';
import { type PrintArea } from './print-area.ts';
import { starStatus } from './star-status.ts';

/** Small buffers garble a tall picture. Star prints 24 rows a line, so this is a multiple of that. */
const BAND_ROWS = 240;
/** The dots across an 80 mm and a 58 mm printer's head. */
const WIDE_HEAD = 576;
const NARROW_HEAD = 384;
const WIDEST_NARROW_ROLL = 60;
const MARGINS_MM = 8;
const DOTS_PER_MM = 8;
const INITIALISE = [0x1b, 0x40];

interface Dialect {
  type: 'EPSON' | 'STAR';
  realTime: RealTimeCommand[];
  feedAndCut: number[];
  feedToTearBar: number[];
  status: StatusDialogue;
}

function area(settings: PrinterSettings): PrintArea {
  const { media } = settings;
  if (!media) return { width: WIDE_HEAD, height: null };
  const head = media.width > WIDEST_NARROW_ROLL ? WIDE_HEAD : NARROW_HEAD;
  return {
    width: Math.min(head, Math.floor(media.width - MARGINS_MM) * DOTS_PER_MM),
    height: toDots(media.height, dpiOf(settings)),
  };
}

const receiptLanguage = (dialect: Dialect): PrinterLanguage => ({
  area,
  status: dialect.status,
  async encode(bitmap, { cut }) {
    const { ThermalPrinter, PrinterTypes } = await import('node-thermal-printer');
    const job = new ThermalPrinter({ type: PrinterTypes[dialect.type], interface: '' });
    job.append(Buffer.from(INITIALISE));
    const safe = { ...bitmap, bits: defuse(bitmap.bits, dialect.realTime) };
    for (const { bits } of bandsOf(safe, BAND_ROWS)) {
      await job.printImageBuffer(toPng({ ...safe, bits, height: bits.length / safe.bytesPerRow }));
    }
    job.append(Buffer.from(cut === false ? dialect.feedToTearBar : dialect.feedAndCut));
    return job.getBuffer();
  },
});

export const escpos = receiptLanguage({
  type: 'EPSON',
  // DLE EOT asks for status, DLE ENQ clears the buffer, DLE DC4 opens the till or switches off.
  realTime: [
    [0x10, 0x04],
    [0x10, 0x05],
    [0x10, 0x14],
  ],
  feedAndCut: [0x1d, 0x56, 0x42, 0x00],
  feedToTearBar: [0x1b, 0x64, 0x06],
  status: escposStatus,
});

export const star = receiptLanguage({
  type: 'STAR',
  // ESC ACK asks for status, or resets.
  realTime: [[0x1b, 0x06]],
  feedAndCut: [0x1b, 0x64, 0x02],
  feedToTearBar: [0x1b, 0x61, 0x06],
  status: starStatus,
});
