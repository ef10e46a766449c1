import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import { LIMITS } from '#shared/limits.ts';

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
