// What each bulk action does to one batch of tickets, under the edition's lock.
import { sql, type Selectable } from 'kysely';
import { ticketMailJob } from '#server/app/enrolment/ticket-mail.ts';
import { releaseTickets } from '#server/door/roster/tickets/release.ts';
import { settleTicket } from '#server/door/roster/check-in/conflicts.ts';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import { mailedAt } from '#server/door/roster/tickets/mailed.ts';
import { editsOf } from '#server/door/roster/tickets/records.ts';
import { stopBadges } from '#server/door/roster/tickets/stop-badges.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueueMany } from '#server/platform/jobs/queue.ts';
import type { BulkAction } from '#shared/attendees.ts';
import { newRecordId, newTicketCode } from '#shared/codes.ts';
import { seenFor } from '#shared/edit-order.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { certificateMailJob } from './certificate-mail.ts';
import { messageMailJob } from './message-mail.ts';

export interface Batch {
  change: RosterChange;
  task: Selectable<Tables['bulkTasks']>;
  /** Never empty, and all of the task's edition. */
  ids: string[];
  now: number;
}

/** The label of a task's mail jobs. */
export const mailLabel = (taskId: number): string => `bulk-task:${taskId}`;

/** Each returns to how many tickets it applied. */
export const BULK_WORK: Record<BulkAction, (batch: Batch) => Promise<number>> = {
  mailTicket: (batch) => queueMails(batch, 'ticket'),
  mailCertificate: (batch) => queueMails(batch, 'certificate'),
  mailMessage: queueMessages,
  confirm: (batch) => edit(batch, { status: 'valid' }),
  cancel: (batch) => edit(batch, { status: 'cancelled' }),
  setType,
  reissue,
};

async function queueMails(
  { change: { db }, task, ids, now }: Batch,
  kind: 'ticket' | 'certificate',
): Promise<number> {
  const realEntries = standingScans(db)
    .select('scans.id')
    .where('scans.rehearsalId', 'is', null)
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const tickets = await db
    .selectFrom('tickets')
    .select(['id', 'email'])
    .where('id', 'in', ids)
    .where('status', '!=', 'cancelled')
    .$if(!task.again, (query) => query.where(mailedAt(kind), 'is', null))
    .$if(kind === 'certificate', (query) => query.where(({ exists }) => exists(realEntries)))
    .execute();
  const { editionId } = task;
  const mail: JobKind<unknown> = kind === 'ticket' ? ticketMailJob : certificateMailJob;
  const waiting = await db
    .selectFrom('jobs')
    .select('payload')
    .where('state', '=', 'pending')
    .where('kind', '=', mail.name)
    .where('about', 'in', ['', ...tickets.map(({ email }) => email ?? '')])
    .execute();
  const isWaiting = (id: string): boolean =>
    !task.again && waiting.some(({ payload }) => payload.includes(id));
  const jobs = tickets.flatMap(({ id: ticketId, email }) =>
    email && !isWaiting(ticketId)
      ? [{ payload: { editionId, ticketId, once: !task.again }, about: email }]
      : [],
  );
  await enqueueMany(db, mail, jobs, { batch: mailLabel(task.id), runAt: now });
  return jobs.length;
}

/** One for each address, however many of the tickets have it. */
async function queueMessages({ change: { db }, task, ids, now }: Batch): Promise<number> {
  const tickets = await db
    .selectFrom('tickets')
    .select(['id', 'email'])
    .where('id', 'in', ids)
    .where('status', '!=', 'cancelled')
    .execute();
  const byAddress = new Map(
    tickets.flatMap(({ id, email }) => (email ? [[email.toLowerCase(), id] as const] : [])),
  );
  if (byAddress.size === 0) return 0;
  const batch = mailLabel(task.id);
  const queued = db
    .selectFrom('jobs')
    .select('about')
    .where('batch', '=', batch)
    .where('about', 'in', [...byAddress.keys()]);
  for (const { about } of await queued.execute()) byAddress.delete(about ?? '');
  const jobs = [...byAddress].map(([about, ticketId]) => ({
    payload: { editionId: task.editionId, taskId: task.id, ticketId },
    about,
  }));
  await enqueueMany(db, messageMailJob, jobs, { batch, runAt: now });
  return jobs.length;
}

async function setType(batch: Batch): Promise<number> {
  const types = batch.change.db.selectFrom('ticketTypes').select('id');
  // The type may have been deleted since the task began.
  const type = await types.where('id', '=', batch.task.ticketTypeId).executeTakeFirst();
  return type ? edit(batch, { ticketTypeId: type.id }) : 0;
}

/** As a correction at a desk, with its line in each ticket's history, in far fewer statements. */
async function edit(
  { change, task, ids, now }: Batch,
  changes: { status: TicketStatus } | { ticketTypeId: number },
): Promise<number> {
  const { db } = change;
  const field = 'status' in changes ? 'status' : 'ticketTypeId';
  const value = 'status' in changes ? changes.status : changes.ticketTypeId;
  const rows = await db
    .selectFrom('tickets')
    .select(['id', 'status', 'ticketTypeId', 'version'])
    .where('id', 'in', ids)
    .execute();
  const earlier = await editsOf(db, ids);
  const rehearsed = await db
    .selectFrom('ticketEdits')
    .select('ticketId')
    .where('ticketId', 'in', ids)
    .where('rehearsalId', 'is not', null)
    .execute();
  // A value that a rehearsal gave would be taken back, unless it is written again for real.
  const tickets = rows.filter(
    (ticket) => ticket[field] !== value || rehearsed.some(({ ticketId }) => ticketId === ticket.id),
  );
  if (tickets.length === 0) return 0;
  const changedIds = tickets.map(({ id }) => id);

  const edits = tickets.map((ticket) => ({
    id: newRecordId(),
    ticketId: ticket.id,
    operatorId: task.operatorId,
    purpose: 'correction' as const,
    changes: JSON.stringify(changes),
    replaced: JSON.stringify({ [field]: ticket[field] }),
    seen: JSON.stringify(seenFor(earlier.get(ticket.id) ?? [], changes)),
    version: ticket.version,
    at: now,
  }));
  await db.insertInto('ticketEdits').values(edits).execute();
  if (value === 'cancelled') await releaseTickets(db, changedIds);
  await db
    .updateTable('tickets')
    .set({ ...changes, ...(field === 'status' && { statusSince: now }) })
    .where('id', 'in', changedIds)
    .execute();

  const conflicted = await ticketsInConflict(db, changedIds);
  const rules = await loadEditionRules(db, task.editionId);
  for (const id of changedIds)
    await (conflicted.has(id) ? settleTicket(change, rules, id) : change.touch(id));
  return tickets.length;
}

/** A change made now can clear a conflict in the past, but never cause one. */
async function ticketsInConflict(db: Db, ids: string[]): Promise<Set<string | null>> {
  const scans = db.selectFrom('scans').select('ticketId').where('ticketId', 'in', ids);
  const rows = await scans.where('conflict', '=', 1).execute();
  return new Set(rows.map(({ ticketId }) => ticketId));
}

/** A new code. The old one, its badges and its claim links stop working; its account keeps it. */
async function reissue({ change: { db, reserve }, task, ids, now }: Batch): Promise<number> {
  const tickets = await db
    .selectFrom('tickets')
    .select(['id as ticketId', 'code'])
    .where('id', 'in', ids)
    .where('status', '!=', 'cancelled')
    .execute();
  if (tickets.length === 0) return 0;
  const liveIds = tickets.map(({ ticketId }) => ticketId);
  await db
    .insertInto('revokedCodes')
    .values(tickets.map((old) => ({ ...old, editionId: task.editionId, revokedAt: now })))
    .execute();
  await db.deleteFrom('accountLinks').where('ticketId', 'in', liveIds).execute();
  await stopBadges(db, (await loadEditionRules(db, task.editionId)).badgeKey, liveIds, now);
  const line = {
    operatorId: task.operatorId,
    purpose: 'reissue',
    changes: '{}',
    replaced: '{}',
    at: now,
  } as const;
  await db
    .insertInto('ticketEdits')
    .values(liveIds.map((ticketId) => ({ ...line, id: newRecordId(), ticketId })))
    .execute();
  for (const id of liveIds) {
    const fresh = { code: newTicketCode(), version: reserve(1) + 1 };
    await db.updateTable('tickets').set(fresh).where('id', '=', id).execute();
  }
  return tickets.length;
}
