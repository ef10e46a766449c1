// One read of a source, with nobody watching. Whatever looks wrong changes nothing, and waits for a person.
import { importProgramme } from '#server/app/programme/import.ts';
import { requireMapped } from '#server/core/imports/frame.ts';
import { importGuestList } from '#server/door/guest-list/import.ts';
import { TooFast, type Remote } from '#server/formats/platforms/remote.ts';
import type { Hub } from '#server/platform/hub.ts';
import { logError } from '#server/platform/log.ts';
import { discardUpload } from '#server/platform/uploads.ts';
import { isSpare } from '#shared/column-uses.ts';
import type { FileReading } from '#shared/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { isPlatform } from '#shared/sources.ts';
import { readCheckIns, sendScans, takeCheckIns } from './check-ins.ts';
import { fetchSource } from './fetch-source.ts';
import { progressOf, remoteOf, type Progress, type Source } from './sources.ts';

export interface Synced {
  added: number;
  updated: number;
  questions: number;
}

type Outcome = FileReading & { added: number; updated: number; size: number; stopped: number };

/** A tenth of what there was, and more than a family's tickets. */
const isUnusual = (some: number, all: number): boolean =>
  some > Math.max(5, all / 10) || (some > 1 && some >= all);

async function importUpload(
  hub: Hub,
  { editionId, kind }: Source,
  uploadId: string,
  dryRun: boolean,
): Promise<Outcome> {
  if (kind === 'programme') {
    const talks = await importProgramme(hub, editionId, { uploadId, dryRun });
    requireMapped(kind, talks);
    return {
      ...talks,
      size: talks.added + talks.updated + talks.unchanged,
      stopped: talks.cancelled,
    };
  }
  const guests = await importGuestList(hub, editionId, { uploadId, dryRun });
  requireMapped('guests', guests);
  return { ...guests, size: guests.added + guests.updated + guests.unchanged };
}

function requireWhole(last: Progress, size: number | undefined): void {
  const before = last.size ?? 0;
  if (size !== undefined && before > 0 && (size === 0 || isUnusual(before - size, before)))
    throw new Refusal('error.source_shrunk', { before, size });
}

async function readList(
  hub: Hub,
  source: Source,
  remote: Remote,
  dryRun: boolean,
): Promise<Synced> {
  const last = progressOf(source);
  const { uploadId, progress, isHarmless } = await fetchSource(hub, source, remote, last);
  let done = { added: 0, updated: 0 };
  try {
    requireWhole(last, progress.size);
    if (uploadId !== null) {
      const plan = await importUpload(hub, source, uploadId, dryRun || !isHarmless);
      const columns = plan.columns.flatMap(({ use }) => (isSpare(use) ? [] : use));
      if (!isPlatform(source.kind)) {
        requireWhole(last, plan.size);
        if (last.columns?.split(' ').some((use) => !columns.some((one) => one === use)))
          throw new Refusal('error.source_columns');
        Object.assign(progress, { size: plan.size, columns: columns.join(' ') });
      }
      if (source.following && isUnusual(plan.stopped, Math.max(progress.size ?? 0, plan.size)))
        throw new Refusal('error.source_cancels', { stopped: plan.stopped });
      progress.questions =
        plan.openQuestions + (isPlatform(source.kind) ? (last.questions ?? 0) : 0);
      done = dryRun || isHarmless ? plan : await importUpload(hub, source, uploadId, false);
      if (isPlatform(source.kind) && last.cursor) progress.size = (last.size ?? 0) + done.added;
    }
  } finally {
    if (uploadId !== null) await discardUpload(hub, uploadId);
  }
  if (!dryRun) {
    const own = hub.db.updateTable('sources').where('id', '=', source.id);
    // An undo during this read has asked for a whole one, which must still happen.
    await own
      .set({ progress: JSON.stringify(progress) })
      .where('progress', '=', source.progress)
      .execute();
    await own.set({ readAt: hub.clock(), following: 1 }).execute();
  }
  return { added: done.added, updated: done.updated, questions: progress.questions ?? 0 };
}

export interface Syncing {
  dryRun?: boolean;
  /** A desk is waiting, so check-ins are left for later. */
  ticketsOnly?: boolean;
  stop?: AbortSignal;
}

/** It keeps what went wrong, for the screens, and throws it too. `isBehind` says that scans are still waiting to go. */
export async function syncSource(
  hub: Hub,
  source: Source,
  { dryRun = false, ticketsOnly, stop }: Syncing = {},
): Promise<Synced & { isBehind: boolean }> {
  const remote = { ...remoteOf(source), stop };
  const note = (values: { trouble: string | null; notBefore?: number }): unknown =>
    dryRun ||
    stop?.aborted ||
    hub.db.updateTable('sources').set(values).where('id', '=', source.id).execute();
  if (source.notBefore > hub.clock()) throw new Refusal('error.source_too_fast');
  const withScans = source.kind === 'pretix' && !dryRun && !ticketsOnly;
  try {
    // Check-ins are read before the tickets and taken after them, so that none is for a ticket not yet here.
    const [theirs] = await Promise.allSettled([withScans ? readCheckIns(source, remote) : []]);
    if (theirs.status === 'rejected' && theirs.reason instanceof TooFast) throw theirs.reason;
    const synced = await readList(hub, source, remote, dryRun);
    if (theirs.status === 'rejected') throw theirs.reason;
    await takeCheckIns(hub, source, theirs.value);
    const isBehind = withScans && (await sendScans(hub, source, remote));
    if (!ticketsOnly) await note({ trouble: null });
    return { ...synced, isBehind };
  } catch (error) {
    if (!(error instanceof Refusal)) logError(error);
    const refusal = error instanceof Refusal ? error : new Refusal('error.unexpected');
    const trouble = JSON.stringify({ code: refusal.code, params: refusal.params });
    await note({ trouble, notBefore: error instanceof TooFast ? hub.clock() + error.waitMs : 0 });
    throw refusal;
  }
}
