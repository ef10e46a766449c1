import type { JobStore, PrintJob } from '#main/printing/job-store.ts';
import type { PrintRoom } from '#main/printing/print-room.ts';
import { badgeContent } from '#shared/badge/content.ts';
import { mintBadgeCode, newRecordId } from '#shared/codes.ts';
import type { JobState } from '#shared/printing.ts';
import { fullName, type RosterTicket } from '#shared/roster.ts';
import type { Clock } from '#shared/time.ts';
import type { StationDatabase } from './database.ts';
import type { Journal } from './journal.ts';
import type { RosterCopy } from './roster-copy.ts';

/** Keeps a badge's print job and the record that the badge exists in step with each other. */
export interface Badges {
  /** Mints a badge and queues it. Returns the job's id. */
  issue(ticket: RosterTicket, cause: { scanId: string | null; operatorId: number | null }): string;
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
  return {
    issue(ticket, { scanId, operatorId }) {
      const setup = roster.setup();
      const badgeCode = mintBadgeCode(setup.badgeKey, ticket.id);
      const id = newRecordId();
      const at = clock();
      database.commit(() => {
        journal.record({
          type: 'print-badge',
          id,
          at,
          operatorId,
          ticketId: ticket.id,
          badgeCode,
          scanId,
        });
        const badge = badgeContent(setup, ticket, badgeCode);
        room.add({
          id,
          remote: false,
          ticketId: ticket.id,
          name: fullName(ticket),
          badge,
          createdAt: at,
        });
      });
      return id;
    },

    withdraw: ({ id, ticketId, badge }, from, operatorId) =>
      database.commit(() => {
        const cancelled = jobs.move(id, from, 'cancelled');
        if (cancelled && ticketId !== null) {
          const badgeCode = badge.code;
          journal.record({
            type: 'revoke-badge',
            id: newRecordId(),
            at: clock(),
            operatorId,
            ticketId,
            badgeCode,
          });
        }
        return cancelled;
      }),

    cancelRevoked() {
      const open: JobState[] = ['waiting', 'unknown', 'failed'];
      for (const { id, ticketId, badge } of jobs.inState(...open)) {
        const badges = ticketId === null ? [] : roster.byId(ticketId)?.badges;
        if (badges?.some(({ code, revoked }) => revoked && code === badge.code))
          jobs.move(id, open, 'cancelled');
      }
    },
  };
}
