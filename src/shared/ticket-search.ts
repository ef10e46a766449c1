import { searchedFields, specialValue, valueOf, type HasFields, type Holder } from './fields.ts';
import { fold, foldedWords, runTogether } from './fold.ts';
import { companyKey } from './groups.ts';
import { LIMITS } from './limits.ts';
import { pageOf, type CountedPage } from './paging.ts';
import { fullName, type RosterTicket } from './roster.ts';

export type Searchable = Pick<RosterTicket, 'id' | 'firstName' | 'lastName' | 'email' | 'company'> &
  Partial<Holder>;

export interface Matches<Item> extends CountedPage<Item> {
  /** Nobody matched every word, so some were left out. */
  loose: boolean;
}

export const onlyThese = <Item>(items: Item[]): Matches<Item> => ({
  items,
  next: null,
  total: items.length,
  loose: false,
});

export interface TicketSearch {
  put(ticket: Searchable): void;
  /** The ids of the tickets that match, best first and then by name. */
  find(query: string, after?: string | null): Matches<string>;
  /** The ids of those of a ticket's company or order, itself first and then by name. */
  groupOf(id: string): string[];
}

interface Entry {
  id: string;
  /** The folded words of the name, with a space on either side of each. */
  name: string;
  joined: string;
  /** The name, the email, the company and the searchable fields. */
  all: string;
  company: string;
  order: string;
}

interface Term {
  text: string;
  wordStart: string;
  wholeWord: string;
  /** Somebody on the list has it in their name. */
  isName: boolean;
  /** Words of known names that are one slip of the finger away. */
  nearWords: string[];
}

interface Hit {
  entry: Entry;
  score: number;
}

const SHORTEST_WITH_TYPO = 4;
const MOST_TERMS = 8;

/**
 * The desk's search, in memory. Looking through every folded string is quick enough at 100,000
 * tickets and, unlike a word index, also finds the middle of an email or a name.
 */
export function createTicketSearch(edition: () => HasFields = () => ({})): TicketSearch {
  const entries: Entry[] = [];
  const places = new Map<string, number>();
  const nameWords = new Set<string>();

  /** Counts every match, and keeps only those of one page, so that nothing large is sorted. */
  function rank(terms: Term[], loose: boolean, after: Hit | undefined): Matches<string> {
    const size = LIMITS.searchResults;
    let hits: Hit[] = [];
    let worst: Hit | undefined;
    let total = 0;
    for (const entry of entries) {
      const score = scoreOf(entry, terms, loose);
      if (score === 0) continue;
      total += 1;
      const hit = { entry, score };
      if ((after && byRank(hit, after) <= 0) || (worst && byRank(hit, worst) > 0)) continue;
      if (hits.push(hit) < 4 * size) continue;
      hits = hits.toSorted(byRank).slice(0, size + 1);
      worst = hits.at(-1);
    }
    const page = pageOf(hits.toSorted(byRank), size, ({ score, entry }) => `${score}:${entry.id}`);
    return { ...page, items: page.items.map(({ entry }) => entry.id), total, loose };
  }

  function hitAt(cursor: string): Hit | undefined {
    const [score, id = ''] = cursor.split(/:(.*)/);
    const entry = entries[places.get(id) ?? -1];
    return entry && { entry, score: Number(score) };
  }

  function nearWords(text: string): string[] {
    if (text.length < SHORTEST_WITH_TYPO) return [];
    return [...nameWords].filter((word) => oneEditApart(text, word)).map((word) => ` ${word} `);
  }

  return {
    put(ticket) {
      const words = foldedWords(fullName(ticket));
      for (const word of words) nameWords.add(word);
      const name = ` ${words.join(' ')} `;
      const values = searchedFields(edition()).map(({ key }) => valueOf(ticket.custom, key));
      const written = fold(ticket.company ?? '');
      // So that "SpA" finds "S.p.A.".
      const undotted = written.includes('.') ? written.replaceAll('.', '') : '';
      const all = name + fold([ticket.email, written, undotted, ...values].join(' '));
      const order = specialValue(edition(), 'order', { custom: {}, ...ticket }).trim();
      const place = places.get(ticket.id) ?? entries.length;
      places.set(ticket.id, place);
      entries[place] = {
        id: ticket.id,
        name,
        joined: runTogether(words),
        all,
        company: companyKey(written),
        order,
      };
    },

    groupOf(id) {
      const own = entries[places.get(id) ?? -1];
      const isWith = (other: Entry): boolean =>
        other === own ||
        (['company', 'order'] as const).some((by) => own?.[by] && own[by] === other[by]);
      return entries
        .filter(isWith)
        .toSorted((a, b) => Number(b === own) - Number(a === own) || compare(a.name, b.name))
        .slice(0, LIMITS.colleagues)
        .map((entry) => entry.id);
    },

    find(query, after) {
      const words = foldedWords(query).slice(0, MOST_TERMS);
      if (words.length === 0 || query.trim().length < LIMITS.searchMin) return onlyThese([]);
      const terms = words.map((text): Term => ({
        text,
        wordStart: ` ${text}`,
        wholeWord: ` ${text} `,
        isName: nameWords.has(text),
        nearWords: [],
      }));
      const from = hitAt(after ?? '');
      const exact = rank(terms, false, from);
      if (exact.total > 0) return exact;
      for (const term of terms) term.nearWords = nearWords(term.text);
      const near = rank(terms, false, from);
      // Most words of one address are in many others.
      return near.total > 0 || terms.length < 2 || query.includes('@')
        ? near
        : rank(terms, true, from);
    },
  };
}

const byRank = ({ score, entry: a }: Hit, { score: other, entry: b }: Hit): number =>
  other - score || (a.name === b.name ? compare(a.id, b.id) : compare(a.name, b.name));

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** A whole word of the name beats its start, which beats the rest. */
function pointsFor({ name, joined, all }: Entry, term: Term): number {
  if (all.includes(term.text))
    return name.includes(term.wholeWord) ? 4 : name.includes(term.wordStart) ? 3 : 2;
  if (joined.includes(term.wordStart)) return 2;
  return Number(term.nearWords.some((word) => name.includes(word)));
}

/**
 * Zero unless every term matches. A loose search also takes two words of the name whatever else was
 * typed, and anything with one word too many, unless that word is somebody else's name.
 */
function scoreOf(entry: Entry, terms: Term[], loose: boolean): number {
  let [score, inName, missed, missedName] = [0, 0, 0, false];
  for (const term of terms) {
    const points = pointsFor(entry, term);
    if (points === 0 && !loose) return 0;
    score += points;
    if (points === 0) missed += 1;
    else if (points !== 2 || entry.joined.includes(term.wordStart)) inName += 1;
    missedName ||= points === 0 && term.isName;
  }
  return missed === 0 || inName >= 2 || (missed === 1 && !missedName) ? score : 0;
}

/** One letter wrong, missing or extra, or two neighbours swapped. */
function oneEditApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const sameFrom = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameFrom(2, 2);
  return swapped || sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1);
}
