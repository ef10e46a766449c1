import type { Generated } from 'kysely';
import type { Flag } from './columns.ts';

export interface OverviewTables {
  auditEntries: {
    id: Generated<number>;
    /** Null for a change to the whole hub. */
    editionId: number | null;
    /** Null once the account is deleted. */
    accountId: number | null;
    /** Made with the command line, or by the desktop app for whoever set it up. */
    byConsole: Generated<Flag>;
    action: string;
    /** The name that the thing had at the time. */
    subject: string | null;
    at: number;
  };
}
