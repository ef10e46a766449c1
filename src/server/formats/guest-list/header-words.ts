// What a column's heading says, in English, Italian and German, whoever exported it.
import { foldedWords } from '#shared/fold.ts';
import type { ColumnUse } from '#shared/guest-list.ts';

/** Besides the uses, the headings that only the cells below can settle. */
export type Meaning =
  Exclude<ColumnUse, 'custom' | 'ignore' | 'fallbackEmail'> | 'name' | 'state' | 'ticket';

export interface Heading {
  meaning: Meaning;
  /** Whom the heading says that the column is about. */
  about: 'attendee' | 'unsaid' | 'buyer';
  /** Its place among the phrases for that meaning; lower is surer. */
  rank: number;
}

/** The phrases for each meaning, surest first. They are matched against folded words. */
const PHRASES: Record<Meaning, string[]> = {
  firstName: [
    '(first|given|fore|christian) ?names?',
    'vornamen?',
    'nome (proprio|battesimo)',
    'prenom',
    'first|fname',
  ],
  lastName: [
    '(last|family|sur) ?names?',
    'cognom[ei]',
    '(nach|familien|zu)name',
    'nom( famille)?|apellidos?',
    'last|lname',
  ],
  fullName: [
    '(full|complete|display) ?name',
    'nome (e )?cognome|nome completo',
    'vor (und )?nachname|vorname (und )?nachname|vollstandiger name',
    '(first )?(name )?(and )?(last name|surname)',
    'nominativo',
    'attendee|guest|participant|delegate|partecipante|ospite|invitato|teilnehmer|gast|person',
  ],
  fullNameSurnameFirst: [
    'cognome (e )?nome',
    '(nach)?name (und )?vorname',
    '(surname|last name) (and )?(first )?name',
  ],
  name: ['names?|nom[ei]|nombre'],
  email: [
    '(indirizzo |work |business |primary |contact )?e? ?mail( ?(address|adresse|aziendale))?',
    '(indirizzo )?posta elettronica',
  ],
  company: [
    '(nome |name )?(company|azienda|societa|firma|unternehmen)( ?(name|ente|organi[sz]ation|appartenenza|institution))?',
    'firmenname|unternehmensname|ragione sociale|ditta|impresa',
    'organi[sz]ation( name)?|organizzazione|affiliation|affiliazione|employer|arbeitgeber|institution',
    'ente( (azienda|appartenenza))?',
    '(which )?(company|organi[sz]ation) (do )?(you )?work (for|at)|where (do )?(you )?work',
  ],
  role: [
    'job( ?(title|role|position))?',
    'ruolo( aziendale)?|qualifica|mansione|professione|incarico',
    'role|occupation|profession',
    'funktion|beruf|berufsbezeichnung|jobtitel|rolle',
    'position|posizione',
  ],
  ticketType: [
    '(ticket|pass|badge|registration|attendee|admission) ?(type|class|category|tier)|ticket name',
    '(tipo|tipologia|categoria) (biglietto|ticket|ingresso|iscrizione|pass|partecipante|badge)',
    'ticket ?(art|typ|kategorie)',
    'product( name)?|prodotto|produkt',
    'type|tipo|tipologia|category|categoria|kategorie|typ',
  ],
  ticket: ['ticket|biglietto|pass|eintrittskarte'],
  code: [
    'bar ?code( (number|value|id))?|codice (a )?barre|strichcode',
    '(codice )?qr( ?code)?( (url|data|value|content))?',
    '(ticket )?secret|segreto|geheimnis',
    'ticket ?code|codice (biglietto|ticket|ingresso|accesso)|(access|check ?in|entry) code|zugangscode|einlasscode',
    'ticket (reference|number|no|id|nr)|ticketnummer|(numero|n) biglietto|public id',
    'code|codice',
  ],
  status: [
    '(registration|approval|rsvp|booking) (status|state)|stato (iscrizione|registrazione|biglietto)|(anmelde|ticket|teilnahme)status',
    'status',
    'rsvp|attending',
    'payment status|stato pagamento|(zahlungs|bestell)status',
  ],
  state: ['state|stato|zustand'],
  paid: [
    'paid|pagato|saldato|bezahlt',
    'approved|approvato|confirmed|confermato|bestatigt|genehmigt',
  ],
  blocked: [
    'blocked|bloccato|gesperrt',
    'void(ed)?( status)?',
    'cancell?ed|refunded|annullato|rimborsato|storniert',
  ],
  // Our own words only: a consent given for something else must not be taken for this one.
  sharesDetails: [
    'shares ?details',
    'sharing (with )?exhibitors',
    'condivisione (con )?(gli )?espositori',
  ],
  note: [
    '(staff|desk|check ?in) (notes?|text)|testo check in',
    'notes?|nota|notiz(en)?|anmerkung(en)?|bemerkung(en)?',
    'comments?|comment[oi]|kommentar',
  ],
  sourceId: [
    '(attendee|registration|guest|participant|api|user|teilnehmer) (id|number|no|nr)|teilnehmernummer|(id|numero) (partecipante|iscrizione)',
    'pseudonym\\w* id|id pseudonim\\w*',
    'uu?id|id',
  ],
};

const PATTERNS = Object.entries(PHRASES).flatMap(([meaning, phrases]) =>
  phrases.map((phrase, rank) => ({
    meaning: meaning as Meaning,
    rank,
    pattern: new RegExp(`^(?:${phrase})$`),
  })),
);

const FILLER =
  /^(the|your|of|what|whats|is|please|enter|required|optional|di|del|dell|della|dello|il|la|tuo|tua|qual|obbligatorio|facoltativo|des|der|ihre?|deine?|innen)$/;
const ATTENDEE =
  /^(attendee|participant|guest|delegate|holder|ticket|partecipante|ospite|iscritto|teilnehmer(in)?|teilnehmers|gast)$/;
const BUYER =
  /^(order|buyer|purchaser|billing|invoice|customer|acquirente|ordine|fattura(zione)?|cliente|kaufer(in)?|besteller(in)?|bestellung|rechnung\w*|kunde)$/;
const LONGEST_HEADING = 200;

function wordsOf(heading: string): string[] {
  const spaced = heading
    .replace(/\(.*?\)/gs, ' ')
    .replace(/[*:_/]in(nen)?\b/gi, '')
    .replace(/\bdell['’]/gi, ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('#', ' number ');
  return foldedWords(spaced).filter((word) => !FILLER.test(word));
}

export function readHeading(heading: string): Heading | null {
  if (heading.length > LONGEST_HEADING) return null;
  const words = wordsOf(heading);
  const isAbout = (who: RegExp): boolean => words.some((word) => who.test(word));
  const about = isAbout(BUYER) ? 'buyer' : isAbout(ATTENDEE) ? 'attendee' : 'unsaid';
  // In "Attendee name: Given name", what follows the colon says it all.
  const detail = wordsOf(heading.split(/:\s/).findLast((part) => part.trim() !== '') ?? '');
  const bare = detail.filter((word) => !ATTENDEE.test(word) && !BUYER.test(word));
  for (const phrase of [detail.join(' '), bare.join(' ')]) {
    const match = PATTERNS.find(({ pattern }) => pattern.test(phrase));
    if (match) return { meaning: match.meaning, about, rank: match.rank };
  }
  return null;
}

/** How many different things a row names, if it were the header. */
export function headerScore(row: string[]): number {
  return new Set(row.flatMap((cell) => readHeading(cell)?.meaning ?? [])).size;
}
