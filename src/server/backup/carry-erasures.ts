// Whoever was erased stays erased when a backup that Foyer could not reach is restored. The database
// knows of its erasures, and so does a file beside it, for the day when the database is ruined.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { erasureJob, holdsTarget } from '#server/core/erasure/erasures.ts';
import type { Db, Erasure } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { signed } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';

/** A stored format. It names nobody. */
const ledgerSchema = z.object({
  hub: z.string(),
  erasures: z.array(
    z.object({
      id: z.number(),
      what: z.enum(['account', 'people', 'edition', 'site']),
      target: z.number(),
      proof: z.string(),
    }),
  ),
});

const ledgerIn = (dataFolder: string): string => join(dataFolder, 'hub.db.erasures.json');
const markOf = ({ tokenSecret }: Hub): string =>
  signed(Buffer.from(tokenSecret).toString('hex'), 'erasures');
const erasuresIn = (db: Db): Promise<Erasure[]> =>
  db.selectFrom('erasures').selectAll().orderBy('id').execute();

export async function writeLedger(hub: Hub): Promise<void> {
  const file = ledgerIn(hub.dataFolder);
  const ledger = ledgerSchema.parse({ hub: markOf(hub), erasures: await erasuresIn(hub.db) });
  writeFileSync(`${file}.new`, JSON.stringify(ledger), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

function readLedger(hub: Hub, dataFolder: string): Erasure[] {
  const file = ledgerIn(dataFolder);
  if (!existsSync(file)) return [];
  try {
    const ledger = ledgerSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    const own = ledger.hub === markOf(hub) ? ledger.erasures : [];
    return own.map((erasure) => ({ ...erasure, recipient: null, unreached: '[]' }));
  } catch {
    throw new Refusal('error.erasures_unreadable', { file });
  }
}

/** Those that the backup, opened as `hub`, has not heard of. */
export async function laterErasures(
  hub: Hub,
  former: Hub | undefined,
  dataFolder: string,
): Promise<Erasure[]> {
  const keyOf = ({ id, what, target }: Erasure): string => `${id} ${what} ${target}`;
  const known = [...readLedger(hub, dataFolder), ...(former ? await erasuresIn(former.db) : [])];
  const later = new Map(known.map((erasure) => [keyOf(erasure), erasure]));
  for (const done of await erasuresIn(hub.db)) later.delete(keyOf(done));
  return [...later.values()];
}

/** Returns those of which the backup still held something. */
export async function eraseAgain(hub: Hub, erasures: Erasure[]): Promise<Erasure[]> {
  const { db } = hub;
  const repeated: Erasure[] = [];
  for (const erasure of erasures) {
    await db
      .insertInto('erasures')
      .values(erasure)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (!(await holdsTarget(db, erasure))) continue;
    await callHooks(hub, 'eraseAgain', hub, erasure);
    repeated.push(erasure);
  }
  if (erasures.some(({ unreached }) => unreached === null))
    await enqueue(db, erasureJob, {}, { runAt: hub.clock() });
  return repeated;
}
