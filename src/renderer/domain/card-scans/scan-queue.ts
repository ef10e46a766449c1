// Scans of badges and contact codes, stored before they are sent and until the hub has answered.
import { z } from 'zod';
import { readStored, writeStored } from '#renderer/domain/stored.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { newRecordId } from '#shared/codes.ts';
import { cardCodesIn, CONTACT_LIMITS } from '#shared/contacts.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal, type RefusalCode, type RefusalData } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';

/** A request that hangs on a crowded network is given up, and made again later. */
const PATIENCE = 15 * SECOND;

/** The hub could not be asked. Every scan would fare the same. */
const UNANSWERED = new Set<RefusalCode>([
  'error.hub_unreachable',
  'error.no_content',
  'error.token_error',
  'error.too_many_attempts',
]);
/** This scan may do better later. */
const PASSING = new Set<RefusalCode>(['error.unexpected', 'error.badge_not_in_yet']);

export interface QueuedScan<Extra> {
  /** The hub must take a second scan with this id as the first. */
  scanId: string;
  readings: string[];
  scannedAt: string;
  extra: Extra;
  /** Why the last try failed. */
  trouble?: RefusalData;
}

/** It will not be sent again, and stays until it is discarded. */
export const isRefused = ({ trouble }: QueuedScan<unknown>): boolean =>
  trouble !== undefined && !UNANSWERED.has(trouble.code) && !PASSING.has(trouble.code);

export interface ScanQueue<Extra> {
  /** Oldest first. It keeps its identity until something changes. */
  scans: () => QueuedScan<Extra>[];
  subscribe: (listener: () => void) => () => void;
  /** Refuses, and never stores, what is neither a badge nor a contact code. */
  add: (readings: string[], extra: Extra) => void;
  amend: (scanId: string, extra: Extra) => void;
  discard: (scanId: string) => void;
  /** Sends what waits, one at a time. It does nothing if it is already at work. */
  flush: (send: (scan: QueuedScan<Extra>) => Promise<unknown>) => Promise<void>;
}

const inTime = (work: Promise<unknown>): Promise<unknown> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Refusal('error.hub_unreachable')), PATIENCE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

export function openScanQueue<Extra>(key: string, extraSchema: z.ZodType<Extra>): ScanQueue<Extra> {
  const schema = z.array(
    z.object({
      scanId: z.string(),
      readings: z.array(z.string()),
      scannedAt: z.string(),
      extra: extraSchema,
      trouble: z.custom<RefusalData>().optional(),
    }),
  );
  const last = { stored: null as string | null, scans: [] as QueuedScan<Extra>[] };
  let flushing = false;

  // Read each time, since another tab may have written.
  function scans(): QueuedScan<Extra>[] {
    const stored = localStorage.getItem(key);
    if (stored !== last.stored)
      Object.assign(last, { stored, scans: readStored(key, schema) ?? [] });
    return last.scans;
  }
  function write(next: QueuedScan<Extra>[]): void {
    writeStored(key, next.length > 0 ? next : null);
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent('storage', { key }));
  }
  const change = (scanId: string, changes: Partial<QueuedScan<Extra>>): void =>
    write(scans().map((scan) => (scan.scanId === scanId ? { ...scan, ...changes } : scan)));
  const discard = (scanId: string): void => write(scans().filter((scan) => scan.scanId !== scanId));

  return {
    scans,
    discard,
    amend: (scanId, extra) => change(scanId, { extra }),
    subscribe(listener) {
      addEventListener('storage', listener);
      return () => removeEventListener('storage', listener);
    },
    add(given, extra) {
      const readings = cardCodesIn(given).slice(0, LIMITS.readings);
      if (readings.length === 0) throw new Refusal('error.not_a_card');
      const twin = scans().find((scan) => scan.readings[0] === readings[0]);
      if (twin) return change(twin.scanId, { trouble: undefined });
      if (scans().length >= CONTACT_LIMITS.waiting) throw new Refusal('error.no_room_for_scans');
      const scan = { scanId: newRecordId(), readings, scannedAt: new Date().toISOString(), extra };
      try {
        write([...scans(), scan]);
      } catch {
        throw new Refusal('error.no_room_for_scans');
      }
    },
    async flush(send) {
      if (flushing) return;
      flushing = true;
      const tried = new Set<string>();
      const untried = (): QueuedScan<Extra>[] =>
        scans().filter((scan) => !tried.has(scan.scanId) && !isRefused(scan));
      try {
        for (let [scan] = untried(); scan; [scan] = untried()) {
          tried.add(scan.scanId);
          const failure = await inTime(send(scan)).then(() => null, refusalOf);
          if (!failure) {
            discard(scan.scanId);
            continue;
          }
          const trouble = { code: failure.code, params: failure.params };
          const held = UNANSWERED.has(trouble.code) ? [scan, ...untried()] : [scan];
          const ids = new Set(held.map(({ scanId }) => scanId));
          write(scans().map((each) => (ids.has(each.scanId) ? { ...each, trouble } : each)));
          for (const id of ids) tried.add(id);
        }
      } finally {
        flushing = false;
      }
    },
  };
}
