import type { Generated } from 'kysely';
import type { VotingKind, VotingState } from '#shared/leads.ts';
import type { Flag } from './columns.ts';

export interface LeadsTables {
  leads: {
    id: Generated<number>;
    editionId: number;
    standId: number;
    /** The person's. */
    accountId: number | null;
    /** For a person who had no account. */
    ticketId: string | null;
    firstName: string;
    lastName: string;
    company: string;
    role: string;
    email: string | null;
    /** When the person sent their details, and under which policy. Null if they were only scanned. */
    sharedAt: number | null;
    policyVersion: string | null;
    scannedAt: number | null;
    scannedBy: number | null;
    rating: number | null;
    note: string;
    search: string;
    at: number;
  };
  /** Scans already taken, so that one sent again cannot bring back a lead that was withdrawn. */
  leadScans: { accountId: number; id: string; editionId: number; leadId: number | null };
  /** No scan makes a lead of them at that stand, until they send their details again. */
  leadWithdrawals: { accountId: number; standId: number; editionId: number; at: number };
  benefits: {
    id: Generated<number>;
    editionId: number;
    standId: number;
    title: string;
    description: string;
    stock: number;
    isOpen: Flag;
  };
  benefitClaims: {
    id: Generated<number>;
    benefitId: number;
    /** Null once the account is erased: the unit is still gone. */
    accountId: number | null;
    code: string;
    /** The claimant's name, as it is searched. */
    search: string;
    claimedAt: number;
    redeemedAt: number | null;
  };
  /** With no row, voting has not started. */
  expoVotings: { expoId: number; kind: VotingKind; state: VotingState };
  standVotes: { accountId: number; expoId: number; standId: number; at: number };
  standRatings: { accountId: number; standId: number; stars: number; at: number };
}
