import { fold, foldedWords } from './fold.ts';
import { LIMITS } from './limits.ts';
import { fullName, type RosterTicket } from './roster.ts';

export type Searchable = Pick<RosterTicket, 'id' | 'firstName' | 'lastName' | 'email' | 'company'>;

export interface TicketSearch {
  put(ticket: Searchable): void;
  /** The ids of the tickets that match every word of the query, best first. */
  find(query: string): string[];
}

interface Entry {
  id: string;
  /** The folded words of the name, with a space on either side of each. */
  name: string;
  /** The name, the email and the company. */
  all: string;
}

interface Term {
  text: string;
  wordStart: string;
  wholeWord: string;
  /** Words of known names that are one slip of the finger away. */
  nearWords: string[];
}

const SHORTEST_WITH_TYPO = 4;
const MOST_TERMS = 8;

/**
 * The desk's search, in memory. Looking through every folded string is quick enough at 100,000
 * tickets and, unlike a word index, also finds the middle of an email or a name.
 */
export function createTicketSearch(): TicketSearch {
  const entries: Entry[] = [];
  const places = new Map<string, number>();
  const nameWords = new Set<string>();

  function rank(terms: Term[]): string[] {
    const byScore: Entry[][] = [];
    for (const entry of entries) {
      const score = scoreOf(entry, terms);
      if (score === 0) continue;
      const peers = (byScore[score] ??= []);
      if (peers.length < LIMITS.searchResults) peers.push(entry);
    }
    return byScore
      .toReversed()
      .flatMap(
        (peers: Entry[] | undefined) => peers?.toSorted((a, b) => (a.name < b.name ? -1 : 1)) ?? [],
      )
      .slice(0, LIMITS.searchResults)
      .map(({ id }) => id);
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
      const all = `${name}${fold(`${ticket.email ?? ''} ${ticket.company ?? ''}`)}`;
      const place = places.get(ticket.id) ?? entries.length;
      places.set(ticket.id, place);
      entries[place] = { id: ticket.id, name, all };
    },

    find(query) {
      const words = foldedWords(query).slice(0, MOST_TERMS);
      if (words.length === 0 || query.trim().length < LIMITS.searchMin) return [];
      const terms = words.map((text): Term => ({
        text,
        wordStart: ` ${text}`,
        wholeWord: ` ${text} `,
        nearWords: [],
      }));
      const exact = rank(terms);
      if (exact.length > 0) return exact;
      for (const term of terms) term.nearWords = nearWords(term.text);
      return rank(terms);
    },
  };
}

/** Zero unless every term matches. A whole word of the name beats its start, which beats the rest. */
function scoreOf({ name, all }: Entry, terms: Term[]): number {
  let score = 0;
  for (const term of terms) {
    if (all.includes(term.text)) {
      score += name.includes(term.wholeWord) ? 4 : name.includes(term.wordStart) ? 3 : 2;
    } else if (term.nearWords.some((word) => name.includes(word))) {
      score += 1;
    } else {
      return 0;
    }
  }
  return score;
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
