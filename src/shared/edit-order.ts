// Which of a ticket's edits stands in each field. Every edit names those that its writer had seen,
// and replaces them. The result is the same in whatever order edits arrive.
import { LIMITS } from './limits.ts';
import { changesOf, fieldsOf, only, valueIn } from './ticket-changes.ts';
import type { ChangedField, TicketChanges } from './ticket-changes.ts';

export interface OrderedEdit {
  id: string;
  at: number;
  changes: TicketChanges;
  /** Release 0.1.0 stored none. Such edits have only their times to go by. */
  seen?: string[] | null;
  rehearsalId?: string | null;
}

/** The version of a ticket that an edit of these fields begins from. */
export const seenFor = (
  known: { id: string; fields: string[] }[],
  changes: TicketChanges,
): string[] =>
  known
    .filter(({ fields }) => fieldsOf(changes).some((field) => fields.includes(field)))
    .map(({ id }) => id)
    .slice(-LIMITS.editsSeen);

const byTime = (a: OrderedEdit, b: OrderedEdit): number => a.at - b.at || (a.id < b.id ? -1 : 1);

const replaces = (edit: OrderedEdit, other: OrderedEdit): boolean =>
  edit.seen
    ? edit.seen.includes(other.id)
    : !other.seen && other !== edit && byTime(other, edit) < 0;

/** Real work beats practice, and what takes something away beats what gives it. */
function weightOf({ changes, rehearsalId }: OrderedEdit, field: ChangedField): number {
  const stops =
    field === 'status' ? changes.status === 'cancelled' : valueIn(changes, field) === false;
  return (rehearsalId ? 0 : 2) + Number(stops);
}

/**
 * The edits of a field that none has replaced. The first stands. There are others only where
 * writers were unaware of each other, and then a person has the last word, in Review.
 */
export function rivalsIn<Edit extends OrderedEdit>(edits: Edit[], field: ChangedField): Edit[] {
  const own = edits.filter(({ changes }) => valueIn(changes, field) !== undefined);
  return own
    .filter((edit) => !own.some((other) => replaces(other, edit)))
    .toSorted((a, b) => weightOf(b, field) - weightOf(a, field) || byTime(b, a));
}

/** What a ticket must be given when this edit joins the others. */
export function effectOf(known: OrderedEdit[], edit: OrderedEdit): TicketChanges {
  return changesOf(
    fieldsOf(edit.changes).flatMap((field) => {
      const [[before], [after]] = [rivalsIn(known, field), rivalsIn([...known, edit], field)];
      return after && after !== before ? [[field, valueIn(after.changes, field)]] : [];
    }),
  );
}

/** What of an edit has lost to a writer who had not seen it. */
export function overtakenIn(edits: OrderedEdit[], edit: OrderedEdit): TicketChanges {
  const hasLost = (field: ChangedField): boolean => {
    const [standing, ...others] = rivalsIn(edits, field);
    return (
      others.includes(edit) &&
      valueIn(standing?.changes ?? {}, field) !== valueIn(edit.changes, field)
    );
  };
  return only(edit.changes, fieldsOf(edit.changes).filter(hasLost));
}
