// Whether two names, addresses or companies are the same one, written another way.
import type { GuestValues } from '#server/formats/guest-list/guest-rows.ts';
import { foldedWords } from '#shared/fold.ts';

/** `close` is for names that may be a slip, or may be a brother and a sister. */
export type Likeness = 'same' | 'close' | 'different';

export interface Person {
  /** The words of the whole name, folded and sorted, so that their order does not count. */
  words: string[];
  name: string;
  given: string[];
  /** The whole name in its order, with nothing between the words. */
  run: string;
  email: string;
  company: string[];
}

export function personOf({ firstName, lastName, email, company }: GuestValues): Person {
  const given = foldedWords(firstName ?? '');
  const all = [...given, ...foldedWords(lastName ?? '')];
  const words = all.toSorted();
  return {
    words,
    name: words.join(' '),
    given,
    run: all.join(''),
    email: email?.toLowerCase() ?? '',
    company: foldedWords(company ?? ''),
  };
}

/** How many letters must be added, dropped, changed or swapped, counted up to `most` + 1. */
function slips(a: string, b: string, most: number): number {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  const [x, y] = [a.slice(start), b.slice(start)];
  if (x === '' || y === '') return x.length + y.length;
  if (most === 0 || Math.abs(x.length - y.length) > most) return most + 1;
  const after = (i: number, j: number): number => 1 + slips(x.slice(i), y.slice(j), most - 1);
  const swapped = x[0] === y[1] && x[1] === y[0] ? after(2, 2) : Infinity;
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped);
}

/** What makes Danielle of Daniel, or Paulina of Paul. */
const FEMININE = /^(l[ae]|n[ae]|in[ae]|t[ae]|ett[ae]|ia)$/;

function wordLikeness(a: string, b: string, isGiven: boolean): Likeness {
  if (a === b) return 'same';
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.startsWith(short)) {
    const ending = long.slice(short.length);
    if (short.length === 1) return 'same';
    return short.length < 3 || ending.length === 1 || FEMININE.test(ending) ? 'close' : 'same';
  }
  if (short.slice(0, -1) === long.slice(0, -1)) return 'close';
  const most = long.length > 6 ? 2 : 1;
  if (short.length < 3 || slips(short, long, most) > most) return 'different';
  if (!isGiven || Array.from(a).toSorted().join() === Array.from(b).toSorted().join())
    return 'same';
  // Marco and Mario, or Luca and Lucia, are one letter apart too.
  const changesEnding = short.at(-1) !== long.at(-1) || long.replace(/i(?=.$)/, '') === short;
  const changesShortName = short.length === long.length && long.length <= 6;
  return changesEnding || changesShortName ? 'close' : 'same';
}

const BEST_FIRST: Likeness[] = ['same', 'close', 'different'];
const rankOf = (likeness: Likeness): number => BEST_FIRST.indexOf(likeness);

export function nameLikeness(a: Person, b: Person): Likeness {
  if (a.name === b.name || a.run === b.run || !a.name || !b.name) return 'same';
  const onlyIn = (one: Person, other: Person): string[] =>
    one.words.filter((word) => !other.words.includes(word));
  const [fewer = [], more = []] = [onlyIn(a, b), onlyIn(b, a)].toSorted(
    (x, y) => x.length - y.length,
  );
  // A middle name or a second surname is the same person; a "Jr" is his son.
  if (fewer.length === 0) return more.some((word) => /^([js]r|ii+)$/.test(word)) ? 'close' : 'same';
  const isGiven = (word: string): boolean => a.given.includes(word) || b.given.includes(word);
  const ranks = fewer.map((word) =>
    Math.min(
      ...more.map((other) => rankOf(wordLikeness(word, other, isGiven(word) || isGiven(other)))),
    ),
  );
  return BEST_FIRST[Math.max(...ranks)] ?? 'different';
}

export const sameEmail = (a: Person, b: Person): boolean => a.email !== '' && a.email === b.email;

export const otherEmail = (a: Person, b: Person): boolean =>
  a.email !== '' && b.email !== '' && a.email !== b.email;

/** A slip in the domain, or in a mailbox that is long enough for a slip not to be somebody else. */
export function mendedEmail(a: Person, b: Person): boolean {
  if (!otherEmail(a, b)) return false;
  const [[box = '', domain = ''], [otherBox = '', otherDomain = '']] = [
    a.email.split('@'),
    b.email.split('@'),
  ];
  if (box === otherBox) return domain.length > 5 && slips(domain, otherDomain, 2) <= 2;
  const digits = (text: string): string => text.replace(/\D/g, '');
  const isSlip = box.length > 3 && slips(box, otherBox, 1) <= 1;
  return domain === otherDomain && isSlip && digits(box) === digits(otherBox);
}

/** "Acme" and "Acme S.r.l." are one company. Null if either is blank. */
export function sameCompany({ company: a }: Person, { company: b }: Person): boolean | null {
  if (a.length === 0 || b.length === 0) return null;
  const within = (x: string[], y: string[]): boolean => x.every((word) => y.includes(word));
  const [x, y] = [a.join(''), b.join('')];
  return x === y || within(a, b) || within(b, a) || (x.length > 5 && slips(x, y, 1) <= 1);
}

/** Whether a ticket that is surely the same ticket has gone from one of these to the other. */
export function isSomeoneElse(a: Person, b: Person): boolean {
  const likeness = nameLikeness(a, b);
  if (likeness !== 'different') return likeness === 'close' && otherEmail(a, b);
  const tookAnotherSurname = sameEmail(a, b) && a.given.join() === b.given.join();
  return !tookAnotherSurname;
}
