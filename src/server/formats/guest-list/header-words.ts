// What a column's heading says, in English, Italian, French, German and Spanish, whoever exported it.
import { foldedWords } from '#shared/fold.ts';
import type { ColumnUse } from '#shared/column-uses.ts';

/** Besides the uses, the headings that only the cells below can settle. */
export type Meaning =
  Exclude<ColumnUse, 'custom' | 'ignore' | 'fallbackEmail'> | 'name' | 'state' | 'ticket' | 'fee';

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
    'prenoms?|nombre pila',
    'first|fname',
  ],
  lastName: [
    '(last|family|sur) ?names?',
    'cognom[ei]',
    '(nach|familien|zu)name',
    'nom famille|apellidos?|primer apellido',
    'last|lname',
  ],
  fullName: [
    '(full|complete|display) ?name',
    'nome (e )?cognome|nome completo',
    'vor (und )?nachname|vorname (und )?nachname|vollstandiger name',
    '(first )?(name )?(and )?(last name|surname)',
    'prenom (et )?nom|nom complet|nombre (completo|(y )?apellidos?)',
    'nominativo',
    'attendee|guest|participant|delegate|partecipante|ospite|invitato|teilnehmer|gast|person|invite|asistente|participante',
  ],
  fullNameSurnameFirst: [
    'cognome (e )?nome',
    '(nach)?name (und )?vorname',
    '(surname|last name) (and )?(first )?name',
    'nom (et )?prenom|apellidos? (y )?nombre',
  ],
  name: ['names?|nom[eis]?|nombres?'],
  email: [
    '(indirizzo |adresse |direccion |work |business |primary |contact )?e? ?mail( ?(address|adresse|aziendale))?',
    '(indirizzo )?posta elettronica|(adresse )?(courriel|mel)|adresse electronique|(direccion )?correo( electronico)?',
  ],
  company: [
    '(nome |name )?(company|azienda|societa|firma|unternehmen)( ?(name|ente|organi[sz]ation|appartenenza|institution))?',
    'firmenname|unternehmensname|ragione sociale|ditta|impresa',
    '(nom |nombre )?(societe|entreprise|empresa|compania|organisme|organizacion|entidad|institucion)|raison sociale',
    'organi[sz]ation( name)?|organizzazione|affiliation|affiliazione|employer|arbeitgeber|institution',
    'ente( (azienda|appartenenza))?',
    '(which )?(company|organi[sz]ation) (do )?(you )?work (for|at)|where (do )?(you )?work',
  ],
  role: [
    'job( ?(title|role|position))?',
    'ruolo( aziendale)?|qualifica|mansione|professione|incarico',
    'role|occupation|profession',
    'funktion|beruf|berufsbezeichnung|jobtitel|rolle',
    'fonction|(intitule )?poste|cargo|puesto( trabajo)?|profesion',
    'position|posizione',
  ],
  ticketType: [
    '(name )?(ticket|pass|badge|registration|attendee|admission) ?(type|class|category|tier)( name)?|ticket name|type (ticket|pass|registration)',
    '(tipo|tipologia|categoria) (biglietto|ticket|ingresso|iscrizione|pass|partecipante|badge)',
    'ticket ?(art|typ|kategorie)|art (tickets?|eintrittskarte)',
    '(type|categorie|nom) (billet|inscription|tarif)|(tipo|categoria|nombre) (entrada|billete|boleto|inscripcion)',
    'product( name)?|prodotto|produkt|produit|producto',
    'type|tipo|tipologia|category|categoria|kategorie|typ|categorie',
  ],
  ticket: ['ticket|biglietto|pass|eintrittskarte|billet|entrada|boleto'],
  fee: ['quota( (iscrizione|partecipazione))?|tariff?a?|rate'],
  quantity: [
    'quantity|qty|quantita|qta|q ta|quantite|qte|anzahl|menge|cantidad',
    '(number|no|n|numero|anzahl|nombre|nb|cantidad) (tickets|seats|places|people|biglietti|posti|persone|personen|karten|billets|personnes|entradas|personas)',
    'tickets|seats|biglietti|posti|billets|entradas',
  ],
  code: [
    '((number|numero|no?) )?(bar ?code|(codice|code|codigo) (a )?barr(es?|as)|strichcode)( (number|nummer|nr|value|id))?',
    '((codice|code|codigo) )?qr( ?code)?( (url|data|value|content))?',
    '(ticket |code |codigo )?secreto?|(codice )?segreto|geheimnis|geheimcode',
    'ticket ?code|codice (biglietto|ticket|ingresso|accesso)|(access|check ?in|entry) code|zugangscode|einlasscode|code (billet|acces)|codigo (entrada|billete|boleto|acceso)',
    'ticket (reference|number|no|id|nr)|ticketnummer|(numero|no?) (biglietto|billet|entrada|boleto)|public id',
    '(codice|code|codigo) (iscrizione|registrazione|prenotazione|inscription|inscripcion|registro)|registration code|(anmelde|registrierungs)code',
    'code|codice|codigo',
  ],
  status: [
    '(registration|approval|rsvp|booking) (status|state)|stato (iscrizione|registrazione|biglietto)|(anmelde|ticket|teilnahme)status',
    '(statut|etat) (inscription|billet)|estado (inscripcion|entrada|registro)',
    'status|statut',
    'rsvp|attending',
    'payment status|stato pagamento|(zahlungs|bestell)status|(statut|etat) paiement|estado pago',
  ],
  state: ['state|stato|zustand|etat|estado'],
  paid: [
    'paid|pagato|saldato|bezahlt|paye|regle|pagado|payment|pagamento|zahlung|paiement|pago',
    'approved|approvato|confirmed|confermato|bestatigt|genehmigt|confirme|confirmado',
  ],
  blocked: [
    'blocked|bloccato|gesperrt|bloque|bloqueado',
    'void(ed)?( status)?|invalidated|invalid|revoked',
    'cancell?ed|refunded|annullato|rimborsato|storniert|annule|rembourse|cancelado|anulado|reembolsado',
  ],
  // Our own words only: a consent given for something else must not be taken for this one.
  sharesDetails: [
    'shares ?details',
    'sharing (with )?exhibitors',
    'condivisione (con )?(gli )?espositori',
  ],
  note: [
    '(staff|desk|check ?in) (notes?|text)|testo check in|not[ae] (segreteria|staff|interne|accoglienza)|internal notes?',
    'notes?|nota|notiz(en)?|anmerkung(en)?|bemerkung(en)?|remarques?|notas|observaciones',
    'comments?|comment[oi]|kommentar|commentaires?|comentarios?',
  ],
  sourceId: [
    '(attendee|registration|guest|participant|api|user|teilnehmer) (id|number|no|nr)|teilnehmernummer|(id|numero|no?) (partecipante|iscrizione|participante?|asistente|inscription)',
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
  /^(the|your|of|what|whats|is|please|enter|required|optional|di|del|dell|della|dello|il|la|tuo|tua|qual|obbligatorio|facoltativo|des|der|ihre?|deine?|innen|de|du|le|el|votre|vos|su|tu)$/;
/** What a form adds to a heading without changing what it asks for. */
const COURTESY =
  /^(?:(?:provide|write|type|give|tell us|indica(?:re)?|inseri(?:sci|re)|scrivi|e|bitte|wie (?:lautet|ist)|geben sie|quel(?:le)? est|indiquez|cual es|escribe|introduce) )+|(?: (?:as|to|for|that|we|on|come|da|per|che|sul|tel|pour|a|wie|fur|auf|como|para|que|en) .*(?:badge|appears?|print(?:ed)?|send|namensschild|acreditacion).*| ein| an)$/g;
const ATTENDEE =
  /^(attendee|participant|guest|delegate|holder|ticket|partecipante|ospite|iscritto|teilnehmer(in)?|teilnehmers|gast|participante|asistente|invite|titulaire)$/;
const BUYER =
  /^(order|buyer|purchaser|billing|invoice|customer|acquirente|ordine|fattura(zione)?|cliente|kaufer(in)?|besteller(in)?|bestellung|rechnung\w*|kunde|acheteur|commande|client|facturation|comprador|pedido|facturacion)$/;
const LONGEST_HEADING = 200;

function wordsOf(heading: string): string[] {
  const spaced = heading
    .replace(/\(.*?\)/gs, ' ')
    .replace(/[*:_/]in(nen)?\b/gi, '')
    .replace(/\b(dell|d|l)['’]/gi, ' ')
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
  // Under a merged "Ticket" or "Name", the two rows of a header make one phrase.
  const phrases = [words, detail, bare].map((list) => list.join(' '));
  for (const phrase of [...phrases, ...phrases.map((long) => long.replace(COURTESY, ''))]) {
    const match = PATTERNS.find(({ pattern }) => pattern.test(phrase));
    if (match) return { meaning: match.meaning, about, rank: match.rank };
  }
  return null;
}

/** How many different things a row names, if it were the header. */
export function headerScore(row: string[]): number {
  return new Set(row.flatMap((cell) => readHeading(cell)?.meaning ?? [])).size;
}
