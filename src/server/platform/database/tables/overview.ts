import type { Generated } from 'kysely';

export interface OverviewTables {
  auditEntries: {
    id: Generated<number>;
    /** Null for a change to the whole hub. */
    editionId: number | null;
    /** Null once the account is deleted. */
    accountId: number | null;
    action: string;
    /** The name that the thing had at the time. */
    subject: string | null;
    at: number;
  };
}
