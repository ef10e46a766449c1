// A spreadsheet runs a CSV cell that starts like a formula. An apostrophe in front keeps it text,
// and is taken off again when such a file is imported.

const FORMULA_START = /^'*[=+\-@\t\r]/;

export const guardFormula = (text: string): string =>
  FORMULA_START.test(text) ? `'${text}` : text;

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
