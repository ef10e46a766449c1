import { useApolloClient } from '@apollo/client/react';
import { useEffect, useMemo, useSyncExternalStore, useCallback } from 'react';
import { useOutbox, type Outbox } from '#renderer/domain/outbox/use-outbox.ts';
import { follow, type Follower, type Following } from './follow.ts';

interface Live extends Following, Pick<Follower, 'refresh' | 'startOver' | 'loadOlder'> {
  unsent: Outbox<'chat'>;
}

/** The caller is keyed by these three, which therefore never change. */
export function useConversation(
  accountId: string,
  editionId: number,
  conversationId: number,
): Live {
  const client = useApolloClient();
  const { state, start, showSent, refresh, startOver, loadOlder } = useMemo(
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
  const outbox = useOutbox('chat', conversationId, (answer) => showSent(answer.sendChatMessage));

  // The hub may have taken one whose answer was lost.
  const taken = new Set(following.thread?.messages.map(({ key }) => key));
  const unsent = { ...outbox, letters: outbox.letters.filter(({ key }) => !taken.has(key)) };
  return { ...following, unsent, refresh, startOver, loadOlder };
}
