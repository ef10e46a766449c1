import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Refusal } from '#shared/refusal.ts';

const SAMPLE_BYTES = 4096;

/** Reads text as UTF-8 or UTF-16 if it is that, and otherwise as Windows-1252, as Excel saves it. */
export function decodeText(bytes: Buffer): { text: string; encoding: string } {
  const utf16 = utf16Order(bytes);
  if (utf16) return { text: iconv.decode(bytes, utf16), encoding: 'UTF-16' };
  if (looksBinary(bytes)) throw new Refusal('error.not_a_table');
  if (isUtf8(bytes)) return { text: iconv.decode(bytes, 'utf8'), encoding: 'UTF-8' };
  // Line by line, since lists get glued together from files of both kinds.
  const lines = bytes
    .toString('latin1')
    .split(/(?<=[\r\n])/)
    .map((line) => Buffer.from(line, 'latin1'))
    .map((line) => iconv.decode(line, isUtf8(line) ? 'utf8' : 'windows-1252'));
  return { text: lines.join(''), encoding: 'Windows-1252' };
}

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin text shows itself by a zero in every other byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / sample.length;
  if (zeros(1) > 0.3 && zeros(0) < 0.05) return 'utf-16le';
  return zeros(0) > 0.3 && zeros(1) < 0.05 ? 'utf-16be' : null;
}

function looksBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length;
  return controls > 2 + sample.length / 50 || sample.toString('latin1', 0, 5) === '%PDF-';
}
