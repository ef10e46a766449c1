import type { ApolloClient } from '@apollo/client';
import { z } from 'zod';
import { ask, tell } from '#renderer/domain/hub/requests.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { readStored, writeStored } from '#renderer/domain/stored.ts';
import { receiptSchema, type Receipt } from '#shared/desk.ts';
import { LIMITS } from '#shared/limits.ts';
import { DeskReceiptsDocument, OfferReceiptsDocument } from './operations.generated.ts';

/** A day at a busy desk, in under half of a browser's storage. */
const MOST_KEPT = 2000;
const PAGE = LIMITS.operationsPerUpload;

/**
 * Returns the way to collect the receipts for what this desk has done, and to hand them all back
 * if the hub has lost any. A turn that fails is made up for by the next.
 */
export function keepReceipts(client: ApolloClient, editionId: number): () => void {
  const key = `${STORAGE_KEYS.deskReceipts}.${editionId}`;
  let kept = readStored(key, z.array(receiptSchema)) ?? [];
  const state = { busy: false, again: false };

  function keep(items: Receipt[]): void {
    const ids = new Set(items.map(({ id }) => id));
    // Another tab may have kept some meanwhile.
    const others = (readStored(key, z.array(receiptSchema)) ?? []).filter(({ id }) => !ids.has(id));
    kept = [...others, ...items.map(({ id, sealed }) => ({ id, sealed }))].slice(-MOST_KEPT);
    writeStored(key, kept);
  }

  async function collect(after: string | undefined): Promise<void> {
    const { lost, items } = (await ask(client, DeskReceiptsDocument, { editionId, after }))
      .deskReceipts;
    if (items.length > 0) keep(items);
    if (items.length === PAGE) return collect(items.at(-1)?.id);
    if (!lost) return;
    for (let start = 0; start < kept.length; start += PAGE) {
      const receipts = kept.slice(start, start + PAGE);
      await tell(client, OfferReceiptsDocument, { editionId, receipts });
    }
    // From the start, since what was done just after the restore now comes before these.
    return collect(undefined);
  }

  async function turn(): Promise<void> {
    state.again = true;
    if (state.busy) return;
    state.busy = true;
    while (state.again) {
      state.again = false;
      await collect(kept.at(-1)?.id).catch(() => null);
    }
    state.busy = false;
  }
  return () => void turn();
}
