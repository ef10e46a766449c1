// An import is written to a staging table in short transactions, between which scans go on, and
// then published by a few statements in one. So it happens wholly or not at all.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { releaseTickets } from '#server/door/roster/tickets/release.ts';
import { currentTypeNames } from '#server/door/roster/tickets/former-types.ts';
import { flag } from '#server/app/profiles/rows.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { discardStaleUploads } from '#server/platform/uploads.ts';
import { apart, whenOver } from '#server/platform/write.ts';
import { newRecordId } from '#shared/codes.ts';
import { IMPORTED_FIELDS } from '#shared/guest-list.ts';
import { Refusal } from '#shared/refusal.ts';
import type { ChangedField, PlannedTicket } from './plan.ts';

const BATCH_ROWS = 1000;
const FIELDS: ChangedField[] = [...IMPORTED_FIELDS, 'code', 'custom'];
const bitOf = (field: ChangedField): number => 1 << FIELDS.indexOf(field);

export interface Publication {
  editionId: number;
  uploadId: string;
  /** The edition's count of imports when the plan was made. */
  importCount: number;
  writes: PlannedTicket[];
  onStaged(rows: number): void;
}

export async function stageAndPublish(hub: Hub, publication: Publication): Promise<void> {
  const { uploadId, writes } = publication;
  const attempt = newRecordId();
  const renamed = await currentTypeNames(hub.db, publication.editionId);
  try {
    for (let start = 0; start < writes.length; start += BATCH_ROWS) {
      const rows = writes
        .slice(start, start + BATCH_ROWS)
        .map(({ before, after, changed }, index) => ({
          attempt,
          position: start + index + 1,
          uploadId,
          ticketId: after.id,
          changed: before && changed.reduce((bits, field) => bits | bitOf(field), 0),
          code: after.code,
          firstName: after.firstName,
          lastName: after.lastName,
          email: after.email,
          company: after.company,
          role: after.role,
          ticketType: renamed.get(after.ticketType ?? '') ?? after.ticketType,
          status: after.status,
          note: after.note,
          sharesDetails: flag(after.sharesDetails !== null),
          custom: after.custom,
          sourceId: after.sourceId,
          imported: JSON.stringify(after.imported),
        }));
      await apart(hub).db.insertInto('stagedTickets').values(rows).execute();
      publication.onStaged(start + rows.length);
      await letOthersRun();
    }
    if (writes.length > 0) await publish(hub, publication, attempt);
  } finally {
    await whenOver(hub, ({ db }) => unstage(db, attempt, writes.length));
  }
}

function publish(
  hub: Hub,
  { editionId, importCount, writes }: Publication,
  attempt: string,
): Promise<void> {
  return changeRoster(hub, editionId, async ({ db, reserve }) => {
    const counted = await db
      .updateTable('editions')
      .set({ importCount: importCount + 1 })
      .where('id', '=', editionId)
      .where('importCount', '=', importCount)
      .executeTakeFirst();
    // Another import has added tickets that this plan would add again.
    if (counted.numUpdatedRows === 0n) throw new Refusal('error.import_overtaken');

    const number = (value: number): RawBuilder<number> => sql.lit(value);
    const edition = number(editionId);
    const now = number(hub.clock());
    const version = sql`${number(reserve(writes.length))} + s.position`;
    const staged = sql`s.attempt = ${attempt}`;
    const typeId = sql`(SELECT id FROM ticket_types WHERE edition_id = ${edition} AND name = s.ticket_type)`;
    const changes = (field: ChangedField): RawBuilder<boolean> =>
      sql`(s.changed & ${number(bitOf(field))}) <> 0`;
    // Field by field, so that a correction made at a desk since the plan is not overwritten.
    const set = (
      field: ChangedField,
      column: string,
      value = sql.ref(`s.${column}`),
    ): RawBuilder<unknown> =>
      sql`${sql.ref(column)} = CASE WHEN ${changes(field)} THEN ${value} ELSE ${sql.ref(`tickets.${column}`)} END`;

    await sql`
      INSERT INTO ticket_types (edition_id, name)
      SELECT ${edition}, s.ticket_type FROM staged_tickets s
      WHERE ${staged} AND s.ticket_type IS NOT NULL
      GROUP BY s.ticket_type ORDER BY min(s.position)
      ON CONFLICT DO NOTHING`.execute(db);
    await sql`
      INSERT INTO revoked_codes (edition_id, code, ticket_id, revoked_at)
      SELECT ${edition}, t.code, t.id, ${now}
      FROM staged_tickets s JOIN tickets t ON t.id = s.ticket_id
      WHERE ${staged} AND ${changes('code')}`.execute(db);
    // A row may have found a ticket by a name and an address that its account had only typed.
    const takesOverUnproven = sql`
      t.imported IS NULL AND s.imported NOT LIKE '%' || t.code || '%'
      AND t.account_id IN (SELECT account_id FROM unproven_accounts)`;
    const lost = await sql<{ id: string }>`
      SELECT t.id FROM staged_tickets s JOIN tickets t ON t.id = s.ticket_id
      WHERE ${staged} AND (
        (${takesOverUnproven}) OR
        (${changes('status')} AND s.status = 'cancelled') OR
        (${changes('email')} AND lower(coalesce(s.email, '')) <> lower(coalesce(t.email, ''))))
      AND (t.account_id IS NOT NULL OR t.id IN (SELECT ticket_id FROM account_links))`.execute(db);
    await releaseTickets(
      db,
      lost.rows.map(({ id }) => id),
    );
    await sql`
      UPDATE tickets SET ${sql.join([
        set('code', 'code'),
        set('firstName', 'first_name'),
        set('lastName', 'last_name'),
        set('email', 'email'),
        set('company', 'company'),
        set('role', 'role'),
        set('ticketType', 'ticket_type_id', typeId),
        set('status', 'status'),
        set('status', 'status_since', now),
        set('note', 'note'),
        set('sharesDetails', 'shares_details'),
        set('custom', 'custom'),
      ])}, source_id = s.source_id, imported = s.imported, version = ${version}
      FROM staged_tickets s
      WHERE ${staged} AND s.changed IS NOT NULL AND tickets.id = s.ticket_id`.execute(db);
    await sql`
      INSERT INTO tickets (
        id, edition_id, code, first_name, last_name, email, company, role, ticket_type_id,
        status, status_since, created_at, note, custom, source_id, imported, position, version,
        shares_details)
      SELECT
        s.ticket_id, ${edition}, s.code, s.first_name, s.last_name, s.email, s.company, s.role, ${typeId},
        s.status, ${now}, ${now}, s.note, s.custom, s.source_id, s.imported, ${version}, ${version},
        s.shares_details
      FROM staged_tickets s
      WHERE ${staged} AND s.changed IS NULL`.execute(db);
  });
}

async function unstage(db: Db, attempt: string, rows: number): Promise<void> {
  const step = 10 * BATCH_ROWS;
  for (let done = 0; done < rows; done += step) {
    await db
      .deleteFrom('stagedTickets')
      .where('attempt', '=', attempt)
      .where('position', '<=', done + step)
      .execute();
    await letOthersRun();
  }
}

/** Clears away files that nobody imported, and whatever a crash left staged. */
export async function discardAbandonedImports(hub: Hub): Promise<void> {
  await discardStaleUploads(hub);
  await hub.db
    .deleteFrom('stagedTickets')
    .where('uploadId', 'not in', hub.db.selectFrom('uploads').select('id'))
    .execute();
}
