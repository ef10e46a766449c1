import { isOutsideLink } from './outside-links.ts';

export interface Piece {
  text: string;
  isLink: boolean;
}

/** Invisible characters end an address, since they could make it read as another. */
const ADDRESS = /(\bhttps?:\/\/[^\s<>"«»“”\p{C}]+)/iu;
const PUNCTUATION = ".,;:!?'’…*";
const OPENERS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/** Leaves out what belongs to the sentence: its full stop, or a bracket that the address never opened. */
function trimAddress(found: string): string {
  const counts = new Map<string, number>();
  for (const character of found) counts.set(character, (counts.get(character) ?? 0) + 1);
  let end = found.length;
  for (;;) {
    const last = found.charAt(end - 1);
    const opener = OPENERS[last];
    const count = counts.get(last) ?? 0;
    const isStray = opener ? count > (counts.get(opener) ?? 0) : PUNCTUATION.includes(last);
    if (!isStray) return found.slice(0, end);
    counts.set(last, count - 1);
    end -= 1;
  }
}

/** A message cut into words and web addresses. Joined again, the pieces are the message. */
export function splitLinks(message: string): Piece[] {
  return message
    .split(ADDRESS)
    .flatMap((part, place): Piece[] => {
      const link = place % 2 === 1 ? trimAddress(part) : '';
      if (!isOutsideLink(link)) return [{ text: part, isLink: false }];
      return [
        { text: link, isLink: true },
        { text: part.slice(link.length), isLink: false },
      ];
    })
    .filter(({ text }) => text !== '');
}
