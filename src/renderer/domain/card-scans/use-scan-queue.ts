import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react';
import type { z } from 'zod';
import { useSite } from '#renderer/domain/site.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { SECOND } from '#shared/time.ts';
import { fetchDecoderAhead } from './decoder-ahead.ts';
import { openScanQueue, type QueuedScan, type ScanQueue } from './scan-queue.ts';

const RETRY_AFTER = 10 * SECOND;

export interface WaitingScans<Extra> extends Pick<ScanQueue<Extra>, 'add' | 'amend' | 'discard'> {
  scans: QueuedScan<Extra>[];
}

/**
 * The account's queue of this name, in this edition. While the screen is up it hands each scan to
 * `send`: at once, then when the network returns, and every few seconds. Signing out empties it.
 */
export function useScanQueue<Extra>(
  name: string,
  extraSchema: z.ZodType<Extra>,
  send: (scan: QueuedScan<Extra>) => Promise<unknown>,
): WaitingScans<Extra> {
  const key = `${STORAGE_KEYS.offline}.${useAccountId()}.scans.${name}.${useSite().editionId}`;
  const queue = useMemo(() => openScanQueue(key, extraSchema), [key, extraSchema]);
  const scans = useSyncExternalStore(queue.subscribe, queue.scans);
  const flush = useEffectEvent(() => void queue.flush(send));
  const newest = scans.findLast(({ trouble }) => !trouble)?.scanId;

  useEffect(fetchDecoderAhead, []);
  useEffect(() => {
    if (newest) flush();
  }, [newest]);
  useEffect(() => {
    const retry = (): void => flush();
    retry();
    const timer = setInterval(retry, RETRY_AFTER);
    addEventListener('online', retry);
    return () => {
      clearInterval(timer);
      removeEventListener('online', retry);
    };
  }, [queue]);

  return { scans, add: queue.add, amend: queue.amend, discard: queue.discard };
}
