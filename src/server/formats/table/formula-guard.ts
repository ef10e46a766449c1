// A spreadsheet runs a CSV cell that starts like a formula, and makes a number of one that looks
// like it. These guards keep both as text, and are taken off again when such a file is imported.

const FORMULA_START = /^'*[=+\-@\t\r]/;
/** Digits that would lose their leading zeros, be rounded, or be shown with an exponent. */
const FRAGILE_NUMBER = /^(?=.{1,255}$)(?:0\d+|\d{12,}|\d+E\d+)$/i;

/** A telephone number, or one with a sign. A spreadsheet would do sums with it, and nothing worse. */
const SIGNED_NUMBER = /^[+-](?=.*\d)[\d ()./-]{1,40}$/;
/** Where a formula would start if the file were split at the other separator, which ignores our quotes. */
const INNER_START = /(?<=[,;\t\r\n]"*)(?=[=+\-@])/g;
const WORD_JOINER = '\u2060';

const needsShield = (text: string): boolean =>
  FRAGILE_NUMBER.test(text) || SIGNED_NUMBER.test(text);

const guardStart = (text: string): string => (FORMULA_START.test(text) ? `'${text}` : text);

/** A `spreadsheet` gets numbers in the one formula that we write, which a `program` would not expect. */
export function guardForCsv(text: string, reader: 'program' | 'spreadsheet'): string {
  if (needsShield(text)) return reader === 'spreadsheet' ? `="${text}"` : text;
  return guardStart(text).replace(INNER_START, WORD_JOINER);
}

/** For formats whose cells are text anyway: only what an import would take for a guard needs one. */
export const guardLookalike = (text: string): string =>
  unguardFormula(text) === text ? text : guardStart(text);

export function unguardFormula(guarded: string): string {
  const text = guarded.replaceAll(WORD_JOINER, '');
  if (text.startsWith("'") && FORMULA_START.test(text)) return text.slice(1);
  const number = /^="(.*)"$/.exec(text)?.[1];
  return number !== undefined && needsShield(number) ? number : text;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
