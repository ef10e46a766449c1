import type { Generated } from 'kysely';
import type { Role } from '#shared/roles.ts';
import type { Flag, Json } from './columns.ts';

export interface AccountLinksTables {
  jobs: {
    id: Generated<number>;
    kind: string;
    payload: Json;
    key: string | null;
    batch: string | null;
    about: string | null;
    priority: 'urgent' | 'normal' | 'bulk' | 'push';
    state: 'pending' | 'done' | 'failed';
    /** When it is due; while it runs, when its lease ends; afterwards, when it ended. */
    runAt: number;
    attempts: number;
    lease: string | null;
    error: string | null;
  };
  /** Accounts whose address was only typed: nobody has followed a link mailed to it. */
  unprovenAccounts: { accountId: number };
  accreditationCodes: {
    id: Generated<number>;
    editionId: number;
    code: string;
    /** In capitals, without spaces or hyphens. */
    folded: string;
    ticketTypeId: number | null;
    maxUses: number;
    uses: Generated<number>;
    expiresAt: number | null;
    disabled: Generated<Flag>;
  };
  invitations: {
    id: Generated<number>;
    editionId: number;
    email: string;
    role: Role;
    invitedBy: number;
    expiresAt: number;
  };
  /** Each is for one of: an account to recover, a ticket to claim, an invitation to accept. */
  accountLinks: {
    hash: string;
    groupId: number;
    email: string;
    /** Only its recipient has seen it, so that following it proves the address. */
    mailed: Flag;
    accountId: number | null;
    ticketId: string | null;
    /** Of the ticket's code when the link was made, so that a reissue voids it. */
    codeHash: string | null;
    invitationId: number | null;
    expiresAt: number;
  };
}
