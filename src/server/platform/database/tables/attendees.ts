import type { Generated } from 'kysely';
import type { BulkAction } from '#shared/attendees.ts';
import type { Flag, Json } from './columns.ts';

export interface AttendeesTables {
  /** The last mail of each kind that a server accepted, with the ticket's address and code then. */
  ticketMails: {
    ticketId: string;
    kind: 'ticket' | 'certificate';
    email: string;
    code: string;
    at: number;
  };
  bulkTasks: {
    id: Generated<number>;
    editionId: number;
    action: BulkAction;
    ticketTypeId: number | null;
    /** Mail even those who have had it. */
    again: Flag;
    /** JSON: the subject and body of a mail of one's own. */
    message: string | null;
    operatorId: number | null;
    total: number;
    /** Tickets changed, or mails queued. */
    applied: Generated<number>;
    skipped: Generated<number>;
    stopped: Generated<Flag>;
    createdAt: number;
  };
  /** What a task has still to do. Each is deleted in the transaction that does it. */
  bulkBatches: { editionId: number; taskId: number; position: number; ticketIds: Json };
  retentions: {
    editionId: number;
    /** After the edition's last day. Null keeps its data until an admin says otherwise. */
    days: number | null;
    warnedAt: number | null;
    startedAt: number | null;
    stepsDone: Generated<number>;
    finishedAt: number | null;
  };
}
