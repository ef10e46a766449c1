// When a source is read: when a person reviews it, on its own beat, and when a desk meets a code that it does not know.
import { setTimeout as wait } from 'node:timers/promises';
import { z } from 'zod';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { findByCodes } from '#server/door/roster/tickets/roster.ts';
import { hubCache } from '#server/platform/caches.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { countAttempt } from '#server/platform/tries.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { dayOf, HOUR, MINUTE, SECOND } from '#shared/time.ts';
import { fetchSource } from './fetch-source.ts';
import { pollKey, remoteOf, sourceOf, sourcesOf, type Source } from './sources.ts';
import { syncSource, type Syncing } from './sync.ts';

const [BUSY_BEAT, QUIET_BEAT] = [30 * SECOND, 5 * MINUTE];
/** Eventbrite's 2,000 calls an hour allow this, and so do the others. */
const BETWEEN_LOOKS = 4 * SECOND;
const DESK_PATIENCE = 10 * SECOND;

/** Reads all of it, for the import's preview. Null if it has nothing yet. */
export async function previewSource(
  hub: Hub,
  editionId: number,
  id: number,
): Promise<string | null> {
  const source = await sourceOf(hub.db, editionId, id);
  if (source.notBefore > hub.clock()) throw new Refusal('error.source_too_fast');
  const { uploadId, progress } = await fetchSource(hub, source, remoteOf(source), null);
  // A file is read once more, to learn its columns as they were corrected.
  const previewed = JSON.stringify(progress.size === undefined ? {} : progress);
  await hub.db.updateTable('sources').set({ previewed }).where('id', '=', id).execute();
  return uploadId;
}

export const pollSoon = (
  db: Db,
  { editionId, id }: Pick<Source, 'editionId' | 'id'>,
  runAt = 0,
): Promise<void> => enqueue(db, pollJob, { editionId, id }, { key: pollKey(id), runAt });

/** Call once the preview has been imported. Whatever it held is now the measure of what is usual. */
export async function followSource(
  { db, clock }: Hub,
  editionId: number,
  id: number,
): Promise<void> {
  const source = await sourceOf(db, editionId, id);
  const progress = source.previewed ?? source.progress;
  await db
    .updateTable('sources')
    .set({ following: 1, progress, previewed: null, trouble: null, readAt: clock() })
    .where('id', '=', id)
    .execute();
  await pollSoon(db, source);
}

/** The reads of each source in this process go one after another. */
const turns = hubCache(() => new Map<number, Promise<unknown>>());
const looks = hubCache(() => new Map<number, Promise<unknown>>());

function inTurn(
  hub: Hub,
  { editionId, id }: Source,
  how: Syncing,
): Promise<{ isBehind: boolean } | null> {
  const read = (turns(hub).get(id) ?? Promise.resolve())
    .then(async () => syncSource(hub, await sourceOf(hub.db, editionId, id), how))
    .catch(() => null);
  turns(hub).set(id, read);
  return read;
}

async function areDoorsOpen({ db, clock }: Hub, editionId: number): Promise<boolean> {
  const { days = [], timezone } = await loadEditionRules(db, editionId);
  const recent = db
    .selectFrom('scans')
    .select('id')
    .where('editionId', '=', editionId)
    .where('at', '>', clock() - 2 * HOUR)
    .limit(1);
  return days.includes(dayOf(clock(), timezone)) || (await recent.executeTakeFirst()) !== undefined;
}

const schema = z.object({ editionId: z.int(), id: z.int() });

export const pollJob: JobKind<z.infer<typeof schema>> = {
  name: 'source-poll',
  schema,
  async run(hub, { editionId, id }) {
    const source = (await sourcesOf(hub.db, editionId)).find((one) => one.id === id);
    if (!source) return;
    const synced = await inTurn(hub, source, { stop: hub.job?.stop });
    const beat = synced?.isBehind
      ? SECOND
      : (await areDoorsOpen(hub, editionId))
        ? BUSY_BEAT
        : QUIET_BEAT;
    await pollSoon(hub.db, source, hub.clock() + beat);
  },
};

/** However many desks ask, they share one read that begins after they did. */
function look(hub: Hub, source: Source): Promise<unknown> {
  async function whenAllowed(): Promise<unknown> {
    const subject = `look at source ${source.id}`;
    const { count, resetsAt } = await countAttempt(hub, subject, BETWEEN_LOOKS);
    if (count > 1)
      await wait(resetsAt - hub.clock()).then(() => countAttempt(hub, subject, BETWEEN_LOOKS));
    await turns(hub).get(source.id);
    looks(hub).delete(source.id);
    return inTurn(hub, source, { ticketsOnly: true });
  }
  const next = looks(hub).get(source.id) ?? whenAllowed().catch(() => looks(hub).delete(source.id));
  looks(hub).set(source.id, next);
  return next;
}

const sellsTickets = ({ kind, following }: Source): boolean =>
  following === 1 && kind !== 'programme';

export interface Found {
  ticket: { id: string; name: string } | null;
  /** False if a source could not be read in time, so that the ticket may yet be good. */
  isSure: boolean;
}

export async function askSources(hub: Hub, editionId: number, readings: string[]): Promise<Found> {
  const asked = hub.clock();
  const reads = Promise.all(
    (await sourcesOf(hub.db, editionId)).filter(sellsTickets).map((source) => look(hub, source)),
  );
  await Promise.race([reads, wait(DESK_PATIENCE, null, { ref: false })]);
  const found = await findByCodes(
    hub.db,
    await loadEditionRules(hub.db, editionId),
    candidateCodes(readings),
  );
  return {
    ticket:
      found?.shown === 'ticket-code' ? { id: found.ticket.id, name: fullName(found.ticket) } : null,
    isSure: (await sourcesOf(hub.db, editionId))
      .filter(sellsTickets)
      .every(({ readAt }) => (readAt ?? 0) >= asked),
  };
}
