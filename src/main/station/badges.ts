import type { JobStore, PrintJob } from '#main/printing/job-store.ts';
import type { PrintRoom } from '#main/printing/print-room.ts';
import { badgeContent, workingBadgeCodes } from '#shared/badge/content.ts';
import { mintBadgeCode } from '#shared/codes.ts';
import type { JobState } from '#shared/printing.ts';
import { fullName, type ReprintReason, type RosterTicket } from '#shared/roster.ts';
import type { Clock } from '#shared/time.ts';
import type { StationDatabase } from './database.ts';
import type { Journal } from './journal.ts';
import type { RosterCopy } from './roster-copy.ts';
import { envelope } from './envelope.ts';

interface Cause {
  scanId: string | null;
  operatorId: number | null;
  reason?: ReprintReason;
  /** Printed ahead for the event itself, so that the end of a rehearsal leaves it alone. */
  ahead?: boolean;
}

/** Keeps a badge's print job and the record that the badge exists in step with each other. */
export interface Badges {
  /** Mints a badge and queues it. Returns the job's id. */
  issue(ticket: RosterTicket, cause: Cause): string;
  /** Revokes every badge of a ticket, and cancels those that have not printed. */
  revokeAll(ticket: RosterTicket, operatorId: number | null): void;
  /** Cancels a job, and revokes its badge, so that the ticket counts as having none. */
  withdraw(job: PrintJob, from: readonly JobState[], operatorId: number | null): boolean;
  /** Cancels the waiting jobs whose scans have been undone, here or at another desk. */
  cancelRevoked(): void;
}

interface Parts {
  database: StationDatabase;
  journal: Journal;
  roster: RosterCopy;
  jobs: JobStore;
  room: PrintRoom;
  clock: Clock;
}

export function createBadges({ database, journal, roster, jobs, room, clock }: Parts): Badges {
  function revoke(ticketId: string, badgeCode: string, common: ReturnType<typeof envelope>): void {
    journal.record({ type: 'revoke-badge', ...common, ticketId, badgeCode });
  }

  function cancelRevoked(): void {
    const open: JobState[] = ['waiting', 'unknown', 'failed'];
    for (const { id, ticketId, badge } of jobs.inState(...open)) {
      const badges = ticketId === null ? [] : roster.byId(ticketId)?.badges;
      if (badges?.some(({ code, revoked }) => revoked && code === badge.code))
        jobs.move(id, open, 'cancelled');
    }
  }

  return {
    issue(ticket, { scanId, operatorId, reason, ahead }) {
      const setup = roster.setup();
      const badgeCode = mintBadgeCode(setup.badgeKey, ticket.id);
      const common = envelope({ roster, clock }, operatorId);
      if (ahead) delete common.rehearsalId;
      const ticketId = ticket.id;
      database.commit(() => {
        journal.record({ type: 'print-badge', ...common, ticketId, badgeCode, scanId, reason });
        room.add({
          id: common.id,
          remote: false,
          ticketId,
          name: fullName(ticket),
          badge: badgeContent(setup, ticket, badgeCode),
          createdAt: common.at,
        });
      });
      return common.id;
    },

    revokeAll: (ticket, operatorId) =>
      database.commit(() => {
        for (const code of workingBadgeCodes(roster.setup().badgeKey, ticket))
          revoke(ticket.id, code, envelope({ roster, clock }, operatorId));
        cancelRevoked();
      }),

    withdraw: ({ id, ticketId, badge }, from, operatorId) =>
      database.commit(() => {
        const cancelled = jobs.move(id, from, 'cancelled');
        // It never came out, rehearsal or not.
        const common = { ...envelope({ roster, clock }, operatorId), rehearsalId: undefined };
        if (cancelled && ticketId !== null) revoke(ticketId, badge.code, common);
        return cancelled;
      }),

    cancelRevoked,
  };
}
