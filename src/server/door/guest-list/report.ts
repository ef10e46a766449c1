import { aboutFile, type FieldChange, type ImportWarning } from '#shared/guest-list.ts';
import type { FileReading, Place } from '#shared/imports.ts';
import { LIMITS } from '#shared/limits.ts';
import { fullName } from '#shared/roster.ts';
import { labelOf, type KnownTicket } from './matching/known.ts';
import type { ImportPlan, PlannedTicket } from './matching/plan.ts';

export interface TicketUpdate extends Place {
  row: number;
  name: string;
  changes: FieldChange[];
}

export type NewTicket = Pick<KnownTicket, 'email' | 'company' | 'ticketType' | 'status'> &
  Place & {
    row: number;
    name: string;
  };

/** What an import did, or would do. The counts are whole; the lists stop at a limit. */
export interface GuestReport {
  added: number;
  updated: number;
  unchanged: number;
  /** Tickets that were given a code of ours. */
  codesMade: number;
  /** Valid tickets that would admit no more. */
  stopped: number;
  missingCount: number;
  warningCount: number;
  additions: NewTicket[];
  updates: TicketUpdate[];
  missing: string[];
  warnings: ImportWarning[];
}

const nameOf = (ticket: KnownTicket): string => labelOf(ticket) || ticket.code;
const head = <T>(items: T[]): T[] => items.slice(0, LIMITS.importReportRows);

export function reportOn(
  plan: ImportPlan,
  { needsMapping, openQuestions }: FileReading,
): GuestReport {
  const additions = plan.writes.filter(({ before }) => before === null);
  const updates = plan.writes.filter(({ changed }) => changed.length > 0);
  const missing = needsMapping ? [] : plan.missing;
  // So that a program that only counts the warnings hears of the questions too.
  const open = openQuestions > 0 ? [aboutFile('open-questions', String(openQuestions))] : [];
  const firstAboutRow = plan.warnings.filter(({ row }) => row === null).length;
  const warnings = plan.warnings.toSpliced(firstAboutRow, 0, ...open);
  return {
    added: additions.length,
    updated: updates.length,
    unchanged: plan.rowCount - additions.length - updates.length,
    codesMade: plan.writes.filter(({ hasCodeOfOurs }) => hasCodeOfOurs).length,
    stopped: updates.filter(
      ({ before, after }) => before?.status === 'valid' && after.status !== 'valid',
    ).length,
    missingCount: missing.length,
    warningCount: warnings.length,
    additions: head(additions).map(({ row, sheet, after }) => {
      const { email, company, ticketType, status } = after;
      return { row, sheet, name: fullName(after), email, company, ticketType, status };
    }),
    updates: head(updates).map((write) => ({
      row: write.row,
      sheet: write.sheet,
      name: nameOf(write.after),
      changes: changesOf(write),
    })),
    missing: head(missing).map(nameOf),
    warnings: head(warnings),
  };
}

function changesOf({ before, after, changed }: PlannedTicket): FieldChange[] {
  return changed.flatMap((field) => {
    if (field !== 'custom') return [{ field, from: before?.[field] ?? null, to: after[field] }];
    const fieldsOf = (json = '{}'): Map<string, string> =>
      new Map(Object.entries(JSON.parse(json) as Record<string, string>));
    const [was, is] = [fieldsOf(before?.custom), fieldsOf(after.custom)];
    return [...new Set([...was.keys(), ...is.keys()])]
      .filter((name) => was.get(name) !== is.get(name))
      .map((name) => ({
        field: `custom.${name}`,
        from: was.get(name) ?? null,
        to: is.get(name) ?? null,
      }));
  });
}
