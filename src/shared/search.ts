import { foldedWords } from './fold.ts';

export const SEARCH_GROUPS = ['speeches', 'speakers', 'stands', 'people'] as const;
export type SearchGroup = (typeof SEARCH_GROUPS)[number];

export const HITS_A_GROUP = 8;
const MOST_WORDS = 8;

export const searchWords = (query: string): string[] => foldedWords(query).slice(0, MOST_WORDS);

/** A text as `matches` takes it. */
export const searchable = (...parts: (string | null | undefined)[]): string =>
  ` ${foldedWords(parts.join(' ')).join(' ')}`;

/** Every word starts a word of the text, in any order. A script with no spaces matches anywhere. */
export const matches = (haystack: string, words: string[]): boolean =>
  words.every((word) => haystack.includes(word < '\u0e00' ? ` ${word}` : word));
