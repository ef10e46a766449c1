import type { Field, FieldType } from '#shared/fields.ts';
import { foldedWords } from '#shared/fold.ts';

const HEADINGS: [FieldType, RegExp][] = [
  ['fiscal-code', /^((fiscal|tax) code|codice fiscale|c ?f)$/],
  ['title', /^(title|titolo|salutation|prefix|appellativo)$/],
  ['badge-name', /^((preferred|badge) name|nickname|nome (sul )?badge)$/],
  ['days', /^((valid )?days?|giorn[oi]|giornat[ae])$/],
  ['order', /^(order( (number|code|id|no))?|(numero |n |codice )?ordine)$/],
  ['amount-due', /^((amount|balance) due|due|to pay|(importo )?(dovuto|da pagare))$/],
];

/** Where the form of a column that nobody has set up begins. Nothing acts on it until it is saved. */
export function suggestedFor(column: Field): Field {
  const heading = foldedWords(column.key).join(' ');
  const [type = 'text'] = HEADINGS.find(([, words]) => words.test(heading)) ?? [];
  const isTickets = ['days', 'order', 'amount-due'].includes(type);
  return { ...column, type, atDesk: true, personal: column.personal && !isTickets };
}
