import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import { LIMITS } from '#shared/limits.ts';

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

/** Some exporters write a dash for a question that was not answered. */
export const answerIn = (cell: string): string | null => (/^[-–—]?$/.test(cell) ? null : cell);

type CodeCell = { code: string | null } | { problem: 'ruined-code' | 'unusable-code' };

/** A code is kept byte for byte, apart from the space around it. */
export function readCode(cell: string): CodeCell {
  const trimmed = unguardFormula(cell.replace(/^[\p{Cc}\s]+|[\p{Cc}\s]+$/gu, ''));
  // ="000123" is how exporters stop Excel from taking a code for a number.
  const code = /^="(.*)"$/.exec(trimmed)?.[1] ?? trimmed;
  if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(code)) return { problem: 'ruined-code' };
  if (/\p{Cc}/u.test(code) || Buffer.byteLength(code) > LIMITS.code)
    return { problem: 'unusable-code' };
  return { code: answerIn(code) };
}

/** Digits with a decimal zero or thousands marks. It may be the real code, so it is only doubted. */
export const looksFormatted = (code: string): boolean =>
  /^\d+[.,]0+$|^\d{1,3}([.,'\s])\d{3}(\1\d{3})*([.,]0+)?$/.test(code);

const PARTICLE =
  /^(d[aeiu]|del|dell[aeo]|de[gl]li|dei|dal|dalla|l[aeo]|van|von|der|den|te[nr]?|zu|dos|das|bin|al|el|san|st\.?|mac)$/i;

interface Name {
  firstName: string | null;
  lastName: string | null;
}

/**
 * Splits a whole name for the badge's two lines: at a comma, or before the last word and its
 * particles. Where that is the wrong place, the two parts still read as the name that was given.
 */
function splitName(name: string, order: 'given-first' | 'surname-first'): Name {
  const [before = '', after, ...rest] = name.split(',').map((part) => part.trim());
  if (before && after && rest.length === 0 && !/^(jr|sr|ii+|ph\.?d|md)\.?$/i.test(after)) {
    return { firstName: after, lastName: before };
  }
  const words = name.split(' ');
  if (words.length === 1) return { firstName: name, lastName: null };
  if (order === 'surname-first') {
    let end = 1;
    while (end < words.length - 1 && PARTICLE.test(words[end - 1] ?? '')) end += 1;
    return { firstName: words.slice(end).join(' '), lastName: words.slice(0, end).join(' ') };
  }
  let start = words.length - 1;
  while (start > 1 && (PARTICLE.test(words[start - 1] ?? '') || words[start - 1]?.endsWith(',')))
    start -= 1;
  return { firstName: words.slice(0, start).join(' '), lastName: words.slice(start).join(' ') };
}

/** Fills in from a whole name what the columns of its parts leave out. */
export function completeName(
  parts: Name,
  whole: string | null,
  order: 'given-first' | 'surname-first',
): Name {
  const { firstName, lastName } = parts;
  const known = firstName ?? lastName;
  if (whole === null || (firstName && lastName)) return parts;
  if (known === null) return splitName(whole, order);
  const rest = whole.includes(known)
    ? answerIn(whole.replace(known, '').replace(/^[\s,]+|[\s,]+$/g, ''))
    : null;
  return { firstName: firstName ?? rest, lastName: lastName ?? rest };
}
