import { setTimeout as sleep } from 'node:timers/promises';
import type { Operator } from '#shared/admission/undo.ts';
import { byKey, inRange, needsBadge, surnameKey, type PrintRange } from '#shared/badge/order.ts';
import { forReal, toMintAhead } from '#shared/intents.ts';
import { isRunning, type BatchProgress } from '#shared/ipc/batch-calls.ts';
import type { JobState } from '#shared/printing.ts';
import { Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { fullName } from '#shared/roster.ts';
import { actingAt, perform, withdrawJob } from './perform.ts';
import type { Station } from './station.ts';

const POLL_MS = 50;
/** After this many looks at a job that has not started, the screen says that it is waiting. */
const PATIENT_POLLS = 60;

/** Printing ahead of the event. Only admins may; a null ticket type is every type. */
export interface Batch {
  count(operator: Operator, ticketTypeId: number | null, range?: PrintRange): Promise<number>;
  /** Resolves once the first badge is queued. */
  start(operator: Operator, ticketTypeId: number | null, range?: PrintRange): Promise<void>;
  progress(operator: Operator): BatchProgress | null;
  /** Resolves when it has stopped. A badge whose bytes are leaving is finished first. */
  cancel(operator: Operator): Promise<void>;
}

function requireAdmin({ roles }: Operator): void {
  if (!can(roles, 'organise')) throw new Refusal('error.access_denied');
}

/**
 * Prints the valid tickets that have no badge, by surname. The queue never holds more than one of
 * them, so a check-in's badge is next. Nothing is stored: starting again carries on from where a
 * batch stopped, since those before have badges.
 */
export function createBatch(station: Station): Batch {
  let latest: { progress: BatchProgress; cancelled: boolean; ended?: Promise<void> } | undefined;
  type Run = NonNullable<typeof latest>;

  async function waitingTickets(
    ticketTypeId: number | null,
    range: PrintRange = {},
  ): Promise<string[]> {
    const isChosen = inRange(range);
    const tickets: { id: string; key: string }[] = [];
    for await (const ticket of station.roster.all()) {
      if (
        needsBadge(ticket) &&
        isChosen(ticket) &&
        ticket.ticketTypeId === (ticketTypeId ?? ticket.ticketTypeId)
      )
        tickets.push({ id: ticket.id, key: surnameKey(ticket) });
    }
    return tickets
      .toSorted(byKey)
      .slice(0, range.limit ?? undefined)
      .map(({ id }) => id);
  }

  function report(run: Run, change: Partial<BatchProgress>): void {
    run.progress = { ...run.progress, ...change };
    station.changed();
  }

  async function outcomeOf(run: Run, jobId: string, operatorId: number): Promise<JobState> {
    for (let polls = 0; ; polls += 1) {
      const job = station.jobs.get(jobId);
      if (!job) return 'cancelled';
      if (job.state === 'failed') withdrawJob(station, job, ['failed'], operatorId);
      if (job.state !== 'waiting' && job.state !== 'sending') return job.state;
      if (run.cancelled && withdrawJob(station, job, ['waiting'], operatorId)) return 'cancelled';
      if (polls === PATIENT_POLLS) report(run, { state: 'waiting' });
      await sleep(POLL_MS, null, { ref: false });
    }
  }

  async function print(run: Run, ids: string[], operatorId: number): Promise<void> {
    for (const id of ids) {
      const ticket = station.roster.byId(id);
      let outcome: JobState = 'cancelled';
      if (ticket && needsBadge(ticket)) {
        const badge = toMintAhead(forReal(actingAt(station, operatorId)), ticket);
        perform(station, [badge]);
        report(run, { state: 'printing', name: fullName(ticket) });
        outcome = await outcomeOf(run, badge.id, operatorId);
      }
      if (outcome === 'unknown') return report(run, { state: 'unsure' });
      if (outcome === 'failed') return report(run, { state: 'failed' });
      if (outcome !== 'cancelled') run.progress.printed += 1;
      else if (!run.cancelled) run.progress.skipped += 1;
      if (run.cancelled) return report(run, { state: 'cancelled', name: null });
    }
    report(run, { state: 'finished', name: null });
  }

  return {
    async count(operator, ticketTypeId, range) {
      requireAdmin(operator);
      return (await waitingTickets(ticketTypeId, range)).length;
    },
    async start(operator, ticketTypeId, range) {
      requireAdmin(operator);
      const ids = await waitingTickets(ticketTypeId, range);
      if (isRunning(latest?.progress)) throw new Refusal('error.batch_running');
      if (ids.length === 0) throw new Refusal('error.no_badges_to_print');
      const run: Run = {
        progress: { state: 'printing', total: ids.length, printed: 0, skipped: 0, name: null },
        cancelled: false,
      };
      latest = run;
      run.ended = print(run, ids, operator.id)
        .catch((error: unknown) => {
          console.error(error);
          report(run, { state: 'failed' });
        })
        // A station that has closed can tell nobody.
        .catch(() => {});
    },
    progress(operator) {
      requireAdmin(operator);
      return latest ? { ...latest.progress } : null;
    },
    async cancel(operator) {
      requireAdmin(operator);
      if (latest) latest.cancelled = true;
      await latest?.ended;
    },
  };
}
