// The fiscal and seating fields of a ticket. They are among the extra columns of its guest list,
// and are known by their headings.
import { foldedWords } from './fold.ts';

/** Matched against a heading's folded words, without the likes of "of" and "di". */
const HEADINGS = {
  supportType: 'support( type)?|type support|(tipo )?supporto',
  emissionCode: '(emission|issue) code|codice (richiedente )?emissione',
  emittedAt: '(emitted|issued)( at| on)?|(emission|issue) date|emesso|data (e )?(ora )?emissione',
  fiscalizedAt: 'fiscali[sz]ed( at| on)?|fiscalizzato|data (e )?(ora )?fiscalizzazione',
  activationCard: 'activation card|carta attivazione',
  taxSeal: '(tax|fiscal) seal|sigillo( fiscale)?',
  progressiveNumber: 'progressive( number)?|(numero |n )?progressivo',
  price: '(ticket )?price|prezzo( biglietto)?',
  vat: 'vat( rate| amount)?|tax rate|(aliquota |importo )?iva',
  vatDescription: 'vat description|tax rule|descrizione iva',
  organizer: 'organi[sz]er|organizzatore',
  fiscalCode: '(fiscal|tax) code|codice fiscale|c ?f',
  passCode: 'pass code|codice (abbonamento|pass)',
  passProgressive: 'pass progressive( number)?|progressivo (abbonamento|pass)',
  eventType: 'event type|type event|(tipo|tipologia|genere) evento',
  place: 'place|venue|luogo|locale',
  turn: 'turn|shift|turno',
  sector: 'sector|settore|ordine posto',
  enabledEvents: 'enabled events|(numero )?eventi abilitati',
  validity: 'validity|validita',
} as const;

export type TicketDetailKind = keyof typeof HEADINGS;
export const TICKET_DETAIL_KINDS = Object.keys(HEADINGS) as TicketDetailKind[];

export interface TicketDetail {
  kind: TicketDetailKind;
  value: string;
}

const FILLER = new Set(['of', 'the', 'di', 'del', 'della', 'il', 'eur']);
const PATTERNS = TICKET_DETAIL_KINDS.map((kind) => ({
  kind,
  pattern: new RegExp(`^(?:${HEADINGS[kind]})$`),
}));

export function detailKindOf(heading: string): TicketDetailKind | undefined {
  const words = foldedWords(heading)
    .filter((word) => !FILLER.has(word))
    .join(' ');
  return PATTERNS.find(({ pattern }) => pattern.test(words))?.kind;
}

/** The values are as the file gave them. Other columns are the organiser's, and are left out. */
export function ticketDetails(custom: Record<string, string>): TicketDetail[] {
  const columns = Object.entries(custom).map(([heading, value]) => ({
    kind: detailKindOf(heading),
    value,
  }));
  return TICKET_DETAIL_KINDS.flatMap((kind) => {
    const column = columns.find((known) => known.kind === kind && known.value !== '');
    return column ? [{ kind, value: column.value }] : [];
  });
}
