import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import { isFilled, type Row } from '#server/formats/table/sheet.ts';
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

const FOOTER = /^(```|~~~|(grand |sub)?total[ei]?\b|summe\b|gesamt)/i;

/** A closing total, a remark in brackets or a banner across the columns: no guest. */
export function isAside({ cells, spans }: Row): boolean {
  const filled = cells.filter(isFilled);
  const isFooter =
    filled.length <= 2 && FOOTER.test(filled[0]?.trim() ?? '') && !filled.join().includes('@');
  const isRemark = filled.every((cell) => /^\s*[([].*[)\]]\s*$/.test(cell));
  const isBanner = filled.length === 1 && (spans?.values().next().value ?? 0) > 2;
  return isFooter || isRemark || isBanner;
}
