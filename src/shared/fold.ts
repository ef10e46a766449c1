/** Letters that Unicode does not decompose into a base letter and a mark. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** Text as it is compared: lower case, without accents or apostrophes. */
export function fold(text: string): string {
  return text
    .replace(/['’‘ʼ`´]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN[letter] ?? letter);
}

/** The folded words of a text, without punctuation. */
export const foldedWords = (text: string): string[] =>
  fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** `de luca` as ` deluca`: each word run together with the next few, after a space. */
export const runTogether = (words: string[]): string =>
  words
    .slice(0, -1)
    .map((_word, at) => ` ${words.slice(at, at + 4).join('')}`)
    .join('');
