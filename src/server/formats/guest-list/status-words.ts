import { foldedWords } from '#shared/fold.ts';
import type { TicketStatus } from '#shared/roster.ts';

const YES = 'yes|y|true|1|x|si|s|vero|ja|j|wahr|ok|oui|vrai|verdadero';
const NO = 'no|n|false|0|falso|nein|falsch|non|faux';

// Whole phrases only: "Not Attending" contains "Attending", and "unpaid" contains "paid".
const PHRASES: Record<TicketStatus, string[]> = {
  valid: [
    YES,
    'valid|active|attending|attended|going|confirmed|approved|accepted|completed?|paid|registered|issued|free|complimentary|(not )?checked ?in|guests? attending',
    '(valid|attiv|confermat|approvat|accettat|completat|pagat|saldat|iscritt|registrat|emess|gratuit|accreditat)[oaie]|presente|partecipa|omaggio',
    'g(u|ue)ltig|aktiv|best(a|ae)tigt|genehmigt|zugesagt|abgeschlossen|bezahlt|angemeldet|registriert|eingecheckt|nimmt teil|kostenlos',
    '(valid|confirm|pay|regl|accept|approuv|termin|enregistr)ee?s?|inscrite?s?|actif|gratuite?|presente?|participe',
    '(valid|confirmad|pagad|aceptad|aprobad|completad|inscrit|registrad|activ)[oa]s?|asistira|asiste|gratis',
  ],
  pending: [
    'pending( (approval|payment))?|awaiting (approval|payment|confirmation)|(approval|payment) pending|unpaid|not paid|partially paid|unconfirmed|not (confirmed|approved)|wait(ing)? ?list(ed)?|waiting|invited|maybe|reserved|on hold|incomplete',
    'in (attesa|sospeso)( di (pagamento|approvazione|conferma))?|(lista )?d ?attesa|lista di attesa|da (pagare|confermare|approvare|saldare)|non (pagat|confermat|approvat)[oa]|(invitat|prenotat|sospes)[oa]|forse',
    'ausstehend|offen|unbezahlt|nicht bezahlt|zahlung ausstehend|wartend|warteliste|unbest(a|ae)tigt|reserviert|eingeladen|vielleicht|(freigabe|genehmigung) ausstehend',
    'en attente( de (paiement|validation|confirmation))?|liste d ?attente|(non (paye|regle|confirme)|impaye|invite)e?s?|a (payer|confirmer)',
    'pendientes?( de (pago|aprobacion|confirmacion))?|(en |lista de )espera|(no (pagad|confirmad)|impagad|invitad|reservad)[oa]s?|sin pagar',
  ],
  cancelled: [
    NO,
    'cancell?ed|refunded|void(ed)?|declined|withdrawn|rejected|expired|blocked|deleted|revoked|transferred|inactive|invalid(ated)?|cancell?ations|refunds|not (attending|going|coming)',
    '(annullat|cancellat|rimborsat|rifiutat|respint|ritirat|scadut|bloccat|disdett|eliminat|stornat|revocat)[oaie]|non (partecipa|valid[oa])|rinunc(ia|e)',
    'storniert|(zur(u|ue)ck)?erstattet|abgelehnt|abgesagt|abgemeldet|zur(u|ue)ckgezogen|abgelaufen|gesperrt|ung(u|ue)ltig|gel(o|oe)scht|nimmt nicht teil|absagen|storn(o|os|ierungen)',
    '(annul|rembours|refus|expir|supprim|invalid|bloqu|desist)ee?s?|annulations?|ne participe pas',
    '(cancelad|anulad|reembolsad|rechazad|caducad|eliminad|bloquead|devuelt)[oa]s?|no (asistira|asiste|valid[oa])|bajas?',
  ],
};

const whole = (phrases: string[]): RegExp => new RegExp(`^(?:${phrases.join('|')})$`);
const PATTERNS = Object.entries(PHRASES).map(
  ([status, phrases]) => [status as TicketStatus, whole(phrases)] as const,
);
const IS_YES = whole([YES]);
const IS_NO = whole([NO]);

const phraseOf = (cell: string): string =>
  /^[✓✔☑✅]/u.test(cell) ? 'yes' : foldedWords(cell).join(' ');

export const saysYes = (cell: string): boolean => IS_YES.test(phraseOf(cell));

/** Null for a word that is not known, which is never guessed at. */
export function readStatus(cell: string): TicketStatus | null {
  const phrase = phraseOf(cell);
  return PATTERNS.find(([, pattern]) => pattern.test(phrase))?.[0] ?? null;
}

/** A cell of a column such as "Blocked" or "Void Status", where a yes cancels the ticket. */
export function readBlocked(cell: string): TicketStatus | null {
  const phrase = phraseOf(cell);
  if (IS_YES.test(phrase)) return 'cancelled';
  return IS_NO.test(phrase) ? 'valid' : readStatus(cell);
}

/** A cell of a column such as "Paid" or "Approved", where a no holds the ticket back. */
export function readPaid(cell: string): TicketStatus | null {
  return IS_NO.test(phraseOf(cell)) ? 'pending' : readStatus(cell);
}
