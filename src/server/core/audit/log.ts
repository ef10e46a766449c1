import { sql } from 'kysely';
import { ownsHub } from '#server/core/accounts/owner.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import type { ExportRow, ExportTable } from '#server/formats/table/export-table.ts';
import { inOneWrite } from '#server/platform/write.ts';
import type { AuditedAction } from '#shared/audit.ts';
import { pageOf, idBefore, type Page } from '#shared/paging.ts';
import { fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { z } from 'zod';
import type { ExportParams } from '#shared/export.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { describeAction } from '#shared/audit.ts';

const PAGE = 50;
const LONGEST_SUBJECT = 200;

export interface Change {
  editionId: number | null;
  action: AuditedAction;
  subject?: string | null;
}

export interface AuditEntry {
  id: number;
  at: string;
  /** Null once the account is deleted, and for the console. */
  who: string | null;
  byConsole: boolean;
  action: string;
  subject: string | null;
}

export interface AuditFilter {
  after?: string | null;
  action?: string | null;
  accountId?: number | null;
}

/** An account, or whoever has the database itself in hand. */
export type Author = { kind: 'account'; accountId: number } | { kind: 'console' };

/** Call it in the change's transaction. */
export async function recordChange(
  hub: Pick<Hub, 'db' | 'clock'>,
  viewer: Author,
  change: Change,
): Promise<void> {
  const author =
    viewer.kind === 'account' ? { accountId: viewer.accountId } : { byConsole: 1 as const };
  const subject = change.subject?.slice(0, LONGEST_SUBJECT).replaceAll('\0', '') ?? null;
  await hub.db
    .insertInto('auditEntries')
    .values({ ...change, subject, ...author, at: hub.clock() })
    .execute();
}

/** For the first admins of a new edition, in that edition's own log. */
export const recordAdmin = (
  hub: Pick<Hub, 'db' | 'clock'>,
  author: Author,
  editionId: number,
  email: string,
): Promise<void> =>
  recordChange(hub, author, { editionId, action: 'grantRole:admin', subject: email });

/** Does `work` and records it, in one transaction. */
export const audited = <T>(
  outer: Hub,
  viewer: Author,
  change: Change,
  work: (hub: Hub) => Promise<T>,
): Promise<T> =>
  inOneWrite(outer, async (hub) => {
    const result = await work(hub);
    await recordChange(hub, viewer, change);
    return result;
  });

export async function forgetInLog(db: Db, id: number): Promise<void> {
  const account = db.selectFrom('accounts').select(['email', 'firstName', 'lastName']);
  const person = await account.where('id', '=', id).executeTakeFirstOrThrow();
  const entries = db.updateTable('auditEntries');
  await entries.set({ accountId: null }).where('accountId', '=', id).execute();
  for (const words of [person.email, fullName(person)].filter((part) => /[@ ]/.test(part))) {
    const namesThem = sql<boolean>`replace(lower(subject), lower(${words}), '') <> lower(subject)`;
    await entries.set({ subject: null }).where(namesThem).execute();
  }
}

/** Newest first. The hub's owner also sees the changes to the whole hub. */
export async function auditLog(
  { db }: Hub,
  viewer: Viewer,
  editionId: number,
  { after, action, accountId }: AuditFilter,
  size = PAGE,
): Promise<Page<AuditEntry>> {
  const seesHub = await ownsHub(db, viewer);
  let query = db
    .selectFrom('auditEntries as entry')
    .leftJoin('accounts', 'accounts.id', 'entry.accountId')
    .select(['entry.id', 'at', 'byConsole', 'action', 'subject', 'email', 'firstName', 'lastName'])
    .where((eb) =>
      eb.or([eb('editionId', '=', editionId), ...(seesHub ? [eb('editionId', 'is', null)] : [])]),
    )
    .where('entry.id', '<', idBefore(after));
  if (action) query = query.where('action', '=', action.replaceAll('\0', ''));
  if (accountId) query = query.where('accountId', '=', accountId);
  const rows = await query
    .orderBy('entry.id', 'desc')
    .limit(size + 1)
    .execute();
  const entries = rows.map((row) => ({
    id: row.id,
    at: toIso(row.at),
    who: fullName(row) || row.email,
    byConsole: row.byConsole === 1,
    action: row.action,
    subject: row.subject,
  }));
  return pageOf(entries, size, ({ id }) => `${id}`);
}

export interface AuditChoices {
  actions: string[];
  people: { id: number; name: string }[];
}

/** What the log can be narrowed to. */
export async function auditChoices({ db }: Hub, editionId: number): Promise<AuditChoices> {
  const entries = db.selectFrom('auditEntries').where('editionId', '=', editionId).distinct();
  const actions = await entries.select('action').execute();
  const people = await db
    .selectFrom('accounts')
    .select(['id', 'email', 'firstName', 'lastName'])
    .where('id', 'in', entries.select('accountId'))
    .execute();
  return {
    actions: actions.map(({ action }) => action),
    people: people.map((person) => ({ id: person.id, name: fullName(person) || person.email })),
  };
}

export async function exportAuditLog(
  hub: Hub,
  editionId: number,
  params: ExportParams,
  viewer: Viewer,
): Promise<ExportTable> {
  const filter = {
    action: params.action,
    accountId: parseOrRefuse(z.coerce.number().pipe(z.int32()), params.accountId ?? 0),
  };
  const rows: ExportRow[] = [];
  let after: string | null = null;
  do {
    const page: Page<AuditEntry> = await auditLog(
      hub,
      viewer,
      editionId,
      { ...filter, after },
      2000,
    );
    for (const { at, who, byConsole, action, subject } of page.items)
      rows.push({ values: { at, who: byConsole ? '(console)' : who, action, subject } });
    after = page.next;
  } while (after);
  return { columns: ['at', 'who', 'action', 'subject'], rows, words: { action: describeAction } };
}
