import type { GuestList } from '#server/formats/guest-list/read-guest-list.ts';
import type { FieldChange, ImportWarning } from '#shared/guest-list.ts';
import { LIMITS } from '#shared/limits.ts';
import { fullName } from '#shared/roster.ts';
import type { KnownTicket } from './known-tickets.ts';
import type { ImportPlan, PlannedTicket } from './plan.ts';

export interface TicketUpdate {
  row: number;
  name: string;
  changes: FieldChange[];
}

export type NewTicket = Pick<KnownTicket, 'email' | 'company' | 'ticketType' | 'status'> & {
  row: number;
  name: string;
};

/** What an import did, or would do. The counts are whole; the lists stop at a limit. */
export interface ImportReport extends Pick<
  GuestList,
  'sheet' | 'encoding' | 'columns' | 'needsMapping'
> {
  added: number;
  updated: number;
  unchanged: number;
  /** New tickets that were given a code of ours. */
  codesMade: number;
  missingCount: number;
  warningCount: number;
  additions: NewTicket[];
  updates: TicketUpdate[];
  missing: string[];
  warnings: ImportWarning[];
}

const labelOf = (ticket: KnownTicket): string => fullName(ticket) || (ticket.email ?? ticket.code);
const head = <T>(items: T[]): T[] => items.slice(0, LIMITS.importReportRows);

export function reportOn(
  { sheet, encoding, columns, needsMapping }: GuestList,
  plan: ImportPlan,
): ImportReport {
  const additions = plan.writes.filter(({ before }) => before === null);
  const updates = plan.writes.filter(({ changed }) => changed.length > 0);
  const missing = needsMapping ? [] : plan.missing;
  return {
    sheet,
    encoding,
    columns,
    needsMapping,
    added: additions.length,
    updated: updates.length,
    unchanged: plan.rowCount - additions.length - updates.length,
    codesMade: additions.filter(({ after }) => after.code !== after.imported?.code).length,
    missingCount: missing.length,
    warningCount: plan.warnings.length,
    additions: head(additions).map(({ row, after }) => {
      const { email, company, ticketType, status } = after;
      return { row, name: fullName(after), email, company, ticketType, status };
    }),
    updates: head(updates).map((write) => ({
      row: write.row,
      name: labelOf(write.after),
      changes: changesOf(write),
    })),
    missing: head(missing).map(labelOf),
    warnings: head(plan.warnings),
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
