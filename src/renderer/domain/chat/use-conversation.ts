import { useApolloClient } from '@apollo/client/react';
import { useEffect, useMemo, useState, useSyncExternalStore, useCallback } from 'react';
import { fromEvent, merge } from 'rxjs';
import { follow, type Follower, type Following } from './follow.ts';
import { outboxChanged, unsentOf, useSending, type Unsent } from './outbox.ts';

interface Live extends Following, Pick<Follower, 'refresh' | 'loadOlder'> {
  unsent: Unsent[];
}

/** The caller is keyed by these three, which therefore never change. */
export function useConversation(
  accountId: string,
  editionId: number,
  conversationId: number,
): Live {
  const client = useApolloClient();
  const { state, start, refresh, loadOlder } = useMemo(
    () => follow(client, accountId, { editionId, conversationId }),
    [client, accountId, editionId, conversationId],
  );
  const subscribe = useCallback(
    (listener: () => void) => {
      const listening = state.subscribe(listener);
      return () => listening.unsubscribe();
    },
    [state],
  );
  const following = useSyncExternalStore(subscribe, () => state.value);
  useEffect(() => start(), [start]);
  useSending();

  const [waiting, setWaiting] = useState(() => unsentOf(accountId));
  useEffect(() => {
    const changes = merge(outboxChanged, fromEvent(window, 'storage'));
    const listening = changes.subscribe(() => setWaiting(unsentOf(accountId)));
    return () => listening.unsubscribe();
  }, [accountId]);

  // The hub may have taken one whose answer was lost.
  const taken = new Set(following.thread?.messages.map(({ key }) => key));
  const unsent = waiting.filter(
    (one) => one.conversationId === conversationId && !taken.has(one.key),
  );
  return { ...following, unsent, refresh, loadOlder };
}
