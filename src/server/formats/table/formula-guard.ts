// A spreadsheet runs a CSV cell that starts like a formula, and makes a number of one that looks
// like it. These guards keep both as text, and are taken off again when such a file is imported.

const FORMULA_START = /^'*[=+\-@\t\r]/;
/** Digits that would lose their leading zeros, be rounded, or be shown with an exponent. */
const FRAGILE_NUMBER = /^(?=.{1,255}$)(?:0\d+|\d{12,}|\d+E\d+)$/i;

export const guardFormula = (text: string): string =>
  FORMULA_START.test(text) ? `'${text}` : text;

/** For formats whose cells are text anyway: only what an import would take for a guard needs one. */
export const guardLookalike = (text: string): string =>
  unguardFormula(text) === text ? text : guardFormula(text);

/** The one formula that we write. It can hold nothing but digits and an E. */
export const guardNumber = (text: string): string =>
  FRAGILE_NUMBER.test(text) ? `="${text}"` : text;

export function unguardFormula(text: string): string {
  if (text.startsWith("'") && FORMULA_START.test(text)) return text.slice(1);
  const number = /^="(.*)"$/.exec(text)?.[1];
  return number !== undefined && FRAGILE_NUMBER.test(number) ? number : text;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
