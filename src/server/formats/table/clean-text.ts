import { unguardFormula } from './formula-guard.ts';

/** Printable ASCII with single spaces inside: most cells, which need no cleaning. */
const PLAIN = /^[!-&(-<>-~](?:[!-~]| (?=[!-~]))*$/;
const TERMINAL_COLOURS = /\p{Cc}\[[\d;]*m/gu;
const INVISIBLE = /[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g;

/** A cell as a person reads it: one line, composed accents, no invisible leftovers. */
export function cleanText(cell: string): string {
  if (cell === '' || (cell.length < 1000 && PLAIN.test(cell))) return cell;
  const visible = cell.toWellFormed().replace(TERMINAL_COLOURS, '').replace(INVISIBLE, '');
  return unguardFormula(
    visible
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .normalize('NFC'),
  );
}
