import type { Generated } from 'kysely';
import type { ReportOutcome, ReportReason } from '#shared/people.ts';

export interface PeopleTables {
  networkingBars: { accountId: number; editionId: number; at: number };
  personReports: {
    id: Generated<number>;
    editionId: number;
    /** Who is reported. */
    accountId: number;
    /** Null once that account is deleted. */
    reporterId: number | null;
    reason: ReportReason;
    details: string;
    /** As the reporter's app sent it. */
    quote: string;
    at: number;
    /** Null while it is open. */
    outcome: ReportOutcome | null;
    settledAt: number | null;
  };
  contactCodes: { accountId: number; editionId: number; code: string };
  /** A card as it was when it was given. */
  contacts: {
    id: Generated<number>;
    /** Who holds the card. */
    accountId: number;
    editionId: number;
    /** Whose card it is: an account, or else the ticket of someone who had none. */
    personId: number | null;
    ticketId: string | null;
    firstName: string;
    lastName: string;
    company: string;
    role: string;
    email: string | null;
    /** Came with the card. */
    message: string;
    /** The holder's own. */
    note: string;
    search: string;
    at: number;
  };
  /** Scans that were dealt with, so that one sent again changes nothing. */
  contactScans: { accountId: number; id: string; editionId: number; contactId: number | null };
}
