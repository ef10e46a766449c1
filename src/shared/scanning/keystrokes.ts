import { LIMITS } from '#shared/limits.ts';

export interface Keystroke {
  /** What the computer's layout made of the key. */
  key: string;
  /** Which key it was, whatever the layout. */
  code: string;
  shift: boolean;
  at: number;
}

export interface WedgeTiming {
  /** A longer pause between two keys ends a scan. */
  maxGapMs: number;
  /** Nobody types faster than this on average, so such a burst is surely a scanner. */
  machinePaceMs: number;
}

/** Scanners send a key every 10 to 80 ms, with peaks of 100. */
export const DEFAULT_WEDGE_TIMING: WedgeTiming = { maxGapMs: 150, machinePaceMs: 30 };

const SHORTEST_SCAN = 4;
/** Fingers rolling over a few keys can be as quick as a machine; over this many they cannot. */
const SHORTEST_CERTAIN_SCAN = 6;

/** What each key of a US keyboard types: plain, then with Shift. */
const US_KEYS: Record<string, string> = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: `'"`,
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Space: '  ',
};
const SHIFTED_DIGITS = ')!@#$%^&*(';

/** The character that a scanner set to the US layout means by a key. */
export function usCharacter({
  code,
  shift,
}: Pick<Keystroke, 'code' | 'shift'>): string | undefined {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return shift ? letter : letter.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return shift ? SHIFTED_DIGITS[Number(digit)] : digit;
  return US_KEYS[code]?.[shift ? 1 : 0];
}

export const swapCase = (typed: string): string =>
  typed.replace(/\p{L}/gu, (letter) =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase(),
  );

const character = ({ key }: Keystroke): string => (key.length === 1 ? key : '');

/** What the computer's layout made of the keys. */
export const typedText = (keys: readonly Keystroke[]): string => keys.map(character).join('');

/** The average and the longest time from one key to the next. */
export function paceOf(keys: readonly Keystroke[]): { paceMs: number; longestGapMs: number } {
  const gaps = keys.slice(1).map(({ at }, index) => at - (keys[index]?.at ?? at));
  return {
    paceMs: gaps.reduce((sum, gap) => sum + gap, 0) / (gaps.length || 1),
    longestGapMs: Math.max(0, ...gaps),
  };
}

/** The texts that the scanner may have meant: as typed, by key position, and without Caps Lock. */
export function readingsOf(keys: readonly Keystroke[], capsLock: boolean): string[] {
  const typed = typedText(keys);
  const physical = keys.map((key) => usCharacter(key) ?? character(key)).join('');
  const readings = capsLock ? [physical, swapCase(typed), typed] : [typed, physical];
  return [...new Set(readings.map((reading) => reading.slice(0, LIMITS.code)))];
}

/**
 * Who made a burst of keys. A slow scanner and a quick typist overlap, so between the two the
 * answer is `either`, and the caller settles it by whether the text is a known code.
 */
export function authorOf(
  keys: readonly Keystroke[],
  timing: WedgeTiming,
): 'scanner' | 'person' | 'either' {
  const [first] = keys;
  const last = keys.at(-1);
  if (!first || !last || keys.length < SHORTEST_SCAN) return 'person';
  const pace = (last.at - first.at) / (keys.length - 1);
  const certain = pace <= timing.machinePaceMs && keys.length >= SHORTEST_CERTAIN_SCAN;
  return certain ? 'scanner' : 'either';
}
