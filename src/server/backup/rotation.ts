// A hub backs itself up, since nobody at a desk will remember to.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DateTime } from 'luxon';
import { holdsRealEvent } from '#server/core/sites/create-event.ts';
import { hubCache } from '#server/platform/caches.ts';
import { sqliteFile, type Hub, type HubLocation } from '#server/platform/hub.ts';
import { logError } from '#server/platform/log.ts';
import { BACKUP_ENDING, backupFileName, type KeptBackup } from '#shared/backup.ts';
import { toOutcome, type RefusalData } from '#shared/refusal.ts';
import { DAY, MINUTE } from '#shared/time.ts';
import { backUp } from './back-up.ts';

const INTERVAL = 30 * MINUTE;
const RECENT_KEPT = 8;
const DAYS_KEPT = 7;

export const backupFolder = (dataFolder: string): string => join(dataFolder, 'backups');

/** The automatic ones, newest first. Any other file in the folder is the user's, and is left alone. */
export function keptBackups(dataFolder: string): KeptBackup[] {
  const folder = backupFolder(dataFolder);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => new RegExp(String.raw`^\d{8}T\d{6}Z\.${BACKUP_ENDING}$`).test(name))
    .map((name) => ({
      name,
      madeAt: DateTime.fromISO(name.slice(0, name.indexOf('.'))).toMillis(),
      bytes: statSync(join(folder, name)).size,
    }))
    .toSorted((a, b) => b.madeAt - a.madeAt);
}

/** PostgreSQL does not say, so its data may always have changed. */
function lastWrite({ dataFolder, databaseUrl }: HubLocation): number {
  if (databaseUrl) return Infinity;
  const file = sqliteFile(dataFolder);
  const times = [file, `${file}-wal`].map((path) => statSync(path, { throwIfNoEntry: false }));
  return Math.max(...times.map((stats) => stats?.mtimeMs ?? 0));
}

/** Makes one if the last is old and the data has changed since, and then thins the older ones. */
export async function backUpIfDue(location: HubLocation, now: number): Promise<void> {
  const { dataFolder } = location;
  // One from the future was made under a wrong clock, and must not stop the next.
  const latest = keptBackups(dataFolder).find(({ madeAt }) => madeAt <= now);
  if (latest && (now - latest.madeAt < INTERVAL || lastWrite(location) < latest.madeAt)) return;
  const folder = backupFolder(dataFolder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // What a power cut left of an earlier try.
  for (const name of readdirSync(folder).filter((left) => /^scratch-|\.partial$/.test(left)))
    if (statSync(join(folder, name)).mtimeMs < now - DAY)
      rmSync(join(folder, name), { recursive: true });
  await backUp(location, join(folder, backupFileName(now)), now);

  const all = keptBackups(dataFolder).filter(({ madeAt }) => madeAt <= now);
  const days = [...Map.groupBy(all, ({ madeAt }) => Math.floor(madeAt / DAY)).values()];
  const kept = new Set([
    ...all.slice(0, RECENT_KEPT),
    ...days.slice(0, DAYS_KEPT).map(([last]) => last),
  ]);
  for (const backup of all) if (!kept.has(backup)) rmSync(join(folder, backup.name));
}

const rounds = hubCache<{ isOn: boolean; trouble: RefusalData | null }>(() => ({
  isOn: false,
  trouble: null,
}));

const queue = hubCache(() => ({ last: Promise.resolve() }));

/** Work on the folder of backups takes turns, or one could be made from data that is being erased. */
export function betweenBackups(hub: Hub, work: () => Promise<void>): Promise<void> {
  const turns = queue(hub);
  turns.last = turns.last.then(work, work);
  return turns.last;
}

/** Looks every minute whether one is due. Returns the way to stop. The demo is not worth one. */
export function keepBackingUp(hub: Hub): () => Promise<void> {
  const state = rounds(hub);
  let round: Promise<void> | undefined;
  async function turn(): Promise<void> {
    const outcome = await toOutcome(async () => {
      if (await holdsRealEvent(hub.db))
        await betweenBackups(hub, () => backUpIfDue(hub, hub.clock()));
    });
    state.trouble = outcome.ok ? null : { code: outcome.code, params: outcome.params };
    if (state.trouble) logError(`The automatic backup failed: ${state.trouble.code}`);
    round = undefined;
  }
  state.isOn = true;
  const timer = setInterval(() => void (round ??= turn()), MINUTE);
  return async () => {
    clearInterval(timer);
    await round;
  };
}

export const backupTrouble = (hub: Hub): RefusalData | null => rounds(hub).trouble;

export interface BackupState {
  /** Of the last good one, by the hub's own clock. */
  ageMinutes: number | null;
  /** Nothing has changed since. */
  isCurrent: boolean;
  trouble: RefusalData | null;
}

/** Null where the hub makes none. */
export async function backupState(hub: Hub): Promise<BackupState | null> {
  if (!rounds(hub).isOn || !(await holdsRealEvent(hub.db))) return null;
  const madeAt =
    keptBackups(hub.dataFolder).find((one) => one.madeAt <= hub.clock())?.madeAt ?? null;
  const ageMinutes = madeAt && Math.floor((hub.clock() - madeAt) / MINUTE);
  return {
    ageMinutes,
    isCurrent: madeAt !== null && lastWrite(hub) < madeAt,
    trouble: backupTrouble(hub),
  };
}
