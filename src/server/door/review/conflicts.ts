import { undoScan } from '#server/door/roster/check-in/undo.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { loadTickets } from '#server/door/roster/tickets/roster.ts';
import type { Hub } from '#server/platform/hub.ts';
import { type AccountViewer } from '#server/platform/viewer.ts';
import type { Verdict } from '#shared/admission/verdicts.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { ReviewDecision } from '#shared/review.ts';
import { checkpointOf, fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { recordDecision, reviewNoteSchema, type Listing } from './decisions.ts';

export interface Entry {
  at: string;
  checkpoint: string;
  station: string | null;
  operator: string | null;
}

export interface Conflict {
  scanId: string;
  name: string;
  /** Null once the entry has been undone. */
  reason: Verdict | null;
  entry: Entry;
  /** The entry before it at the same checkpoint. */
  earlier: Entry | null;
  decision: ReviewDecision | null;
  note: string | null;
  decidedBy: string | null;
}

/** Entries that the rules would have refused, newest first: those still open, or those decided. */
export async function listConflicts(
  { db }: Hub,
  editionId: number,
  decided: boolean,
): Promise<Listing<Conflict>> {
  const scans = db
    .selectFrom('scans')
    .leftJoin('reviews', (join) =>
      join.onRef('reviews.editionId', '=', 'scans.editionId').onRef('subject', '=', 'scans.id'),
    );
  const listed = decided
    ? scans.where('reviews.editionId', '=', editionId)
    : scans
        .where('scans.editionId', '=', editionId)
        .where('conflictReason', 'is not', null)
        .where('decision', 'is', null);
  const { total } = await listed
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await listed
    .leftJoin('accounts', 'accounts.id', 'reviews.accountId')
    .select(['scans.id as scanId', 'ticketId', 'conflictReason as reason'])
    .select(['decision', 'reviews.note', 'accounts.email as decidedBy'])
    .orderBy('scans.at', 'desc')
    .limit(LIMITS.reviewPage)
    .execute();

  const rules = await loadEditionRules(db, editionId);
  const tickets = await loadTickets(
    db,
    rules,
    rows.flatMap(({ ticketId }) => ticketId ?? []),
  );
  const staffIds = tickets.flatMap(({ passages }) =>
    passages.map(({ operatorId }) => operatorId ?? 0),
  );
  const staff = await db
    .selectFrom('accounts')
    .innerJoin('roles', 'roles.accountId', 'accounts.id')
    .select(['id', 'email', 'firstName', 'lastName'])
    .where('editionId', '=', editionId)
    .where('id', 'in', [0, ...new Set(staffIds)])
    .execute();

  const items = rows.flatMap(({ ticketId, ...row }) => {
    const ticket = tickets.find(({ id }) => id === ticketId);
    const passage = ticket?.passages.find(({ scanId }) => scanId === row.scanId);
    if (!ticket || !passage) return [];
    const describe = ({ at, checkpointId, station, operatorId }: typeof passage): Entry => {
      const operator = staff.find(({ id }) => id === operatorId);
      return {
        at: toIso(at),
        checkpoint: checkpointOf(rules, checkpointId).name,
        station,
        operator: operator ? fullName(operator) || operator.email : null,
      };
    };
    const earlier = ticket.passages
      .slice(0, ticket.passages.indexOf(passage))
      .findLast(
        ({ checkpointId, direction, undone }) =>
          checkpointId === passage.checkpointId && direction === 'entry' && !undone,
      );
    const entries = { entry: describe(passage), earlier: earlier ? describe(earlier) : null };
    return [{ ...row, ...entries, name: fullName(ticket) }];
  });
  return { items, total };
}

/** Lets the entry stand, or undoes it, which also revokes the badge that was printed for it. */
export async function decideConflict(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: { scanId: string; undo: boolean; note?: string | null },
): Promise<void> {
  const scanId = parseOrRefuse(recordId, input.scanId);
  const { note } = parseOrRefuse(reviewNoteSchema, input);
  await changeRoster(hub, editionId, async (change) => {
    const scan = await change.db
      .selectFrom('scans')
      .select(['ticketId', 'at', 'operatorId', 'rehearsalId'])
      .where('id', '=', scanId)
      .where('editionId', '=', editionId)
      .where('conflictReason', 'is not', null)
      .executeTakeFirst();
    if (!scan?.ticketId) throw new Refusal('error.already_reviewed');
    const at = hub.clock();
    if (input.undo) {
      await undoScan(change, await loadEditionRules(change.db, editionId), {
        ticketId: scan.ticketId,
        scan: { ...scan, scanId },
        operatorId: viewer.accountId,
        rehearsalId: scan.rehearsalId ?? undefined,
        at,
      });
    }
    const decision = input.undo ? 'undone' : 'accepted';
    await recordDecision(change.db, viewer, { editionId, subject: scanId, decision, note, at });
    await change.touch(scan.ticketId);
  });
}
