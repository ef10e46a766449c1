// Ticketing services often print more, or less, than the code that their guest list gives.
const WEB_ADDRESS = /^[a-z][a-z\d+.-]*:\/\/[^/?#]*(?<path>[^?#]*)(?<rest>.*)$/is;

/** Every code that these readings may hold, besides themselves. */
export const innerCodes = (candidates: readonly string[]): string[] => [
  ...new Set(candidates.flatMap((text) => [...eanForms(text), ...valuesIn(text)]).filter(Boolean)),
];

/** An EAN-13 that starts with 0 and a UPC-A are the same bars, and readers report either. */
function eanForms(text: string): string[] {
  if (!/^0?\d{12}$/.test(text)) return [];
  const long = text.padStart(13, '0');
  const sum = Array.from(long, Number).reduce((all, digit, at) => all + digit * (at % 2 ? 3 : 1));
  return sum % 10 === 0 ? [text === long ? text.slice(1) : long] : [];
}

const valuesIn = (text: string): string[] =>
  /^[[{]/.test(text)
    ? valuesOfJson(text).flatMap((value) => [value, ...valuesOfAddress(value)])
    : valuesOfAddress(text);

function valuesOfJson(text: string): string[] {
  const values: string[] = [];
  try {
    JSON.parse(text, (_key, value: unknown, context?: { source: string }) => {
      if (typeof value === 'string') values.push(value);
      // As it was written, since a long number loses digits.
      if (typeof value === 'number' && context) values.push(context.source);
      return value;
    });
  } catch {
    // It only began like JSON.
  }
  return values;
}

/** Each as written and as decoded, since not every service escapes its codes. */
function valuesOfAddress(text: string): string[] {
  const { path = '', rest = '' } = WEB_ADDRESS.exec(text)?.groups ?? {};
  const parameters = rest
    .split(/[?#&]/)
    .flatMap((part) => (part.includes('=') ? part.slice(part.indexOf('=') + 1) : part.split('/')));
  return [...path.split('/'), ...parameters].flatMap((value) => [value, decoded(value)]);
}

function decoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}
