import { startWorkLoop } from '#main/work-loop.ts';
import { Refusal } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';
import type { HubClient } from './hub-client.ts';
import type { Journal } from './journal.ts';
import type { RosterCopy } from './roster-copy.ts';

/** The hub says when something changes; asking as well notices a hub that has gone quiet. */
const HEARTBEAT = 5 * SECOND;
const RETRY_INTERVAL = SECOND;

export interface Sync {
  isOnline(): boolean;
  isLoading(): boolean;
  /** A scan got no answer in time. Later ones do not wait, until the hub is heard from again. */
  markOffline(): void;
  wake(): void;
  /** Resolves after a round that began after the call: with null, or with why it failed. */
  nextRound(): Promise<Refusal | null>;
  stop(): Promise<void>;
}

interface Options {
  hub: HubClient;
  journal: Journal;
  roster: RosterCopy;
  onChange(): void;
}

/** Empties the outbox and follows the change feed, a batch of each in turn, for ever. */
export function startSync({ hub, journal, roster, onChange }: Options): Sync {
  let online = true;
  let loading = false;
  let waiting: ((failure: Refusal | null) => void)[] = [];

  /** Returns whether anything changed. */
  async function exchange(): Promise<boolean> {
    const operations = journal.nextUpload();
    if (operations.length > 0) journal.settle(operations, await hub.upload(operations));
    const cursor = roster.cursor();
    const page = await hub.rosterChanges(cursor);
    const advanced = roster.advance(page.setup, page.tickets);
    const hasMore = page.hasMore || roster.cursor() < cursor;
    const wasSteady = online && loading === hasMore;
    online = true;
    loading = hasMore;
    return advanced || operations.length > 0 || !wasSteady;
  }

  function markOffline(): void {
    if (!online) return;
    online = false;
    onChange();
  }

  const loop = startWorkLoop(async () => {
    const served = waiting;
    waiting = [];
    let failure: Refusal | null = null;
    try {
      if (await exchange()) onChange();
      return loading || journal.count('unsent') > 0 ? 0 : HEARTBEAT;
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      failure = error instanceof Refusal ? error : new Refusal('error.unexpected');
      markOffline();
      return RETRY_INTERVAL;
    } finally {
      for (const resolve of served) resolve(failure);
    }
  });
  hub.watch(loop.wake);

  return {
    isOnline: () => online,
    isLoading: () => loading,
    markOffline,
    wake: loop.wake,
    nextRound: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        loop.wake();
      }),
    async stop() {
      await Promise.all([loop.stop(), hub.close()]);
    },
  };
}
