// Takes back the latest import: its new tickets go, and what it changed is put back wherever
// nobody has changed it again.
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import { releaseTickets } from '#server/door/roster/tickets/release.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { knownTicketPages, loadTypes } from './known-tickets.ts';
import type { ChangedField } from './matching/plan.ts';
import { importCountOf, publish, withStaged, type Published } from './publish.ts';
import type { GuestReport } from './report.ts';
import { toBatches, type Batch, type StoredChange } from './staged.ts';

type GuestImport = Tables['guestImports'];

export type LastImport = Pick<GuestImport, 'id' | 'at' | 'added' | 'updated'> & {
  /** One of its tickets has been scanned, so it can no longer be undone. */
  scanned: boolean;
};

/** Call in the import's transaction. One that changed no ticket is nothing to undo. */
export async function keepForUndoing(
  db: Db,
  { report: { added, updated }, ...published }: Published & { report: GuestReport },
): Promise<void> {
  if (added + updated === 0) return;
  const { attempt: id, editionId, at, firstVersion, rows } = published;
  const [lastVersion, newTypes] = [firstVersion + rows - 1, JSON.stringify(published.newTypes)];
  await db
    .insertInto('guestImports')
    .values({ id, editionId, at, firstVersion, lastVersion, added, updated, newTypes })
    .execute();
  const [oldest] = await importsOf(db, editionId).limit(1).offset(LIMITS.importsKept).execute();
  if (oldest) await forget(db, oldest.id);
}

const importsOf = (db: Db, editionId: number) =>
  db
    .selectFrom('guestImports')
    .selectAll()
    .where('editionId', '=', editionId)
    .orderBy('firstVersion', 'desc');

async function forget(db: Db, id: string): Promise<void> {
  await db.deleteFrom('guestImportChanges').where('importId', '=', id).execute();
  await db.deleteFrom('guestImports').where('id', '=', id).execute();
}

const addedBy = (db: Db, { editionId, firstVersion, lastVersion }: GuestImport) =>
  db
    .selectFrom('tickets')
    .select('id')
    .where('editionId', '=', editionId)
    .where('position', '>=', firstVersion)
    .where('position', '<=', lastVersion);

async function changesOf(db: Db, { id }: GuestImport): Promise<Map<string, StoredChange>> {
  const changes = new Map<string, StoredChange>();
  const batches = db.selectFrom('guestImportChanges').where('importId', '=', id);
  for (const { position } of await batches.select('position').execute()) {
    const batch = batches.select('changes').where('position', '=', position);
    const stored = JSON.parse((await batch.executeTakeFirst())?.changes ?? '[]') as StoredChange[];
    for (const change of stored) changes.set(change.id, change);
  }
  return changes;
}

/** A ticket that it changed counts from then on; one that it added can have no earlier scan. */
async function isScanned(db: Db, done: GuestImport): Promise<boolean> {
  const scans = db.selectFrom('scans').select('ticketId').where('editionId', '=', done.editionId);
  if (await scans.where('ticketId', 'in', addedBy(db, done)).limit(1).executeTakeFirst())
    return true;
  const paid = db.selectFrom('payments').select('id').where('ticketId', 'in', addedBy(db, done));
  if (await paid.limit(1).executeTakeFirst()) return true;
  const since = await scans.distinct().where('at', '>=', done.at).execute();
  if (since.length === 0 || done.updated === 0) return false;
  const changes = await changesOf(db, done);
  return since.some(
    ({ ticketId }) => Object.keys(changes.get(ticketId ?? '')?.after ?? {}).length > 0,
  );
}

export async function lastImport({ db }: Hub, editionId: number): Promise<LastImport | null> {
  const done = await importsOf(db, editionId).limit(1).executeTakeFirst();
  return done ? { ...done, scanned: await isScanned(db, done) } : null;
}

/** `importId` is the import that the organiser was shown, which must still be the latest. */
export async function undoImport(
  hub: Hub,
  editionId: number,
  importId: string,
): Promise<LastImport> {
  const importCount = await importCountOf(hub.db, editionId);
  const done = await importsOf(hub.db, editionId).limit(1).executeTakeFirst();
  if (done?.id !== importId) throw new Refusal('error.import_not_latest');
  const { batches, codes } = await wayBack(hub.db, done);
  await withStaged(hub, { editionId, uploadId: newRecordId(), batches }, (staged) =>
    publish(hub, { ...staged, importCount }, async (change) => {
      const { db } = change;
      if (await isScanned(db, done)) throw new Refusal('error.import_scanned');
      for (const code of codes)
        await db
          .deleteFrom('revokedCodes')
          .where((eb) => eb.and({ editionId, code }))
          .execute();
      if (done.added > 0) await removeTickets(change, done);
      await removeUnusedTypes(db, done);
      await forget(db, done.id);
      await callHooks(hub, 'importUndone', db, editionId);
    }),
  );
  return { ...done, scanned: false };
}

async function wayBack(db: Db, done: GuestImport): Promise<{ batches: Batch[]; codes: string[] }> {
  const changes = await changesOf(db, done);
  const typeNames = new Map<string | null, string>(await loadTypes(db, done.editionId));
  const batches: Batch[] = [];
  const codes: string[] = [];
  for await (const page of changes.size > 0 ? knownTicketPages(db, done.editionId) : []) {
    const writes = page.flatMap((ticket) => {
      const change = changes.get(ticket.id);
      if (!change) return [];
      const now = (field: ChangedField, value: string | null = null): string | null =>
        field === 'ticketType' ? (typeNames.get(value) ?? value) : value;
      const changed = (Object.keys(change.after) as ChangedField[]).filter(
        (field) => ticket[field] === now(field, change.after[field]),
      );
      const restored = changed.map((field) => [field, now(field, change.before[field])] as const);
      const { sourceId, imported } = change.before;
      const after = { ...ticket, ...Object.fromEntries(restored), sourceId, imported };
      if (changed.includes('code')) codes.push(after.code);
      return [{ before: ticket, after, changed, isTransfer: false, revokesCode: false }];
    });
    batches.push(...toBatches(writes).map(({ rows }) => ({ rows, changes: '[]' })));
  }
  return { batches, codes };
}

/** The change feed cannot take a ticket away, so `removals` tells stations to load it afresh. */
async function removeTickets({ db, reserve }: RosterChange, done: GuestImport): Promise<void> {
  const added = addedBy(db, done);
  const claimed = await added.where('accountId', 'is not', null).execute();
  await releaseTickets(
    db,
    claimed.map(({ id }) => id),
  );
  for (const table of [
    'badges',
    'ticketEdits',
    'ticketMails',
    'revokedCodes',
    'undos',
    'presences',
  ] as const)
    await db.deleteFrom(table).where('ticketId', 'in', added).execute();
  await db.deleteFrom('tickets').where('id', 'in', added).execute();
  await db
    .updateTable('editions')
    .set((eb) => ({ removals: eb('removals', '+', 1) }))
    .where('id', '=', done.editionId)
    .execute();
  reserve(1);
}

async function removeUnusedTypes(db: Db, { editionId, newTypes }: GuestImport): Promise<void> {
  const { checkpoints, kiosk } = await loadEditionRules(db, editionId);
  const sites = await db.selectFrom('sites').select('settings').execute();
  const inUse = new Set([
    kiosk.selfRegistration?.ticketTypeId,
    ...checkpoints.flatMap(({ ticketTypeIds }) => ticketTypeIds ?? []),
    ...sites.map(
      ({ settings }) =>
        (JSON.parse(settings) as { defaultTicketTypeId?: number }).defaultTicketTypeId,
    ),
  ]);
  for (const table of ['tickets', 'accreditationCodes', 'badgeTemplates'] as const) {
    const rows = db.selectFrom(table).select('ticketTypeId').distinct();
    for (const row of await rows.where('editionId', '=', editionId).execute())
      inUse.add(row.ticketTypeId);
  }
  const stands = db.selectFrom('stands').select('passTypeId').where('editionId', '=', editionId);
  for (const { passTypeId } of await stands.execute()) inUse.add(passTypeId);
  for (const id of JSON.parse(newTypes) as number[])
    if (!inUse.has(id)) await db.deleteFrom('ticketTypes').where('id', '=', id).execute();
}
