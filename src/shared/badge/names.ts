// Names as a badge shows them. Only one that was typed in a single case is touched.

/** Dutch, German, Spanish and Portuguese keep these small before a name. Italian does not: De Luca. */
const PARTICLES = new Set(
  'van von der den ter ten zu und y e dos das do du bin binti ibn'.split(' '),
);
/** Small only in company: van de Berg, de la Cruz. */
const PAIRS = /\b(van De|De La|De Las|De Los)(?= )/g;
const ROMAN = /^(ii|iii|iv)$/;

const isOneCase = (name: string): boolean =>
  name === name.toLowerCase() || name === name.toUpperCase();

const capitalise = (word: string): string =>
  word
    .replaceAll(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase())
    .replaceAll(/(?<=\bMc)\p{L}/gu, (letter) => letter.toUpperCase());

const TITLE = /^((?:(?:dott|dr|prof|ing|avv|arch|sig|mr|mrs|ms)(?:\.ssa |\.ra |\. ?| ))*)(.*)$/is;

export function tidyName(typed: string): string {
  const [, title = '', name = ''] = TITLE.exec(typed) ?? [];
  // Two capitals are initials as often as they are a name, and a small İ cannot be turned back.
  if (!isOneCase(name) || /^[^AEIOUa-z]{1,3}$|İ/.test(name)) return typed;
  const words = name.toLowerCase().split(' ');
  const tidied = words.map((word, at) => {
    if (PARTICLES.has(word) && at < words.length - 1) return word;
    return at > 0 && ROMAN.test(word) ? word.toUpperCase() : capitalise(word);
  });
  return tidyTitle(title) + tidied.join(' ').replace(PAIRS, (pair) => pair.toLowerCase());
}

/** `DOTT.SSA` as `Dott.ssa`. One such as `MD` stays. */
export const tidyTitle = (title: string): string =>
  isOneCase(title) && TITLE.exec(`${title} `)?.[2]?.trim() === ''
    ? title.toLowerCase().replaceAll(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase())
    : title;
