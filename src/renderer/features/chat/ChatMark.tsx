import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState, type ReactNode } from 'react';
import { catchError, EMPTY, from, map, Observable, shareReplay, startWith, switchMap } from 'rxjs';
import { ask } from '#renderer/domain/api.ts';
import { useSending } from '#renderer/domain/chat/outbox.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { watchHub } from '#renderer/domain/watch-hub.ts';
import { UnreadMark } from '#renderer/ui/UnreadMark.tsx';
import { ChatsChangedDocument, UnreadChatMessagesDocument } from '#shared/generated/graphql.ts';
import { MINUTE, SECOND } from '#shared/time.ts';

const PACE = { calmMs: SECOND, heartbeatMs: 2 * MINUTE };

/** The side bar, the bottom bar and the drawer each draw the mark, and share one count. */
const counts = new Map<string, Observable<number>>();

function countOf(client: ApolloClient, accountId: string, editionId: number): Observable<number> {
  const key = `${accountId} ${editionId}`;
  const watch = watchHub(client, ChatsChangedDocument, { editionId }, PACE);
  const load = () => from(ask(client, UnreadChatMessagesDocument, { editionId }));
  const count =
    counts.get(key) ??
    new Observable<void>((changes) => watch(() => changes.next())).pipe(
      startWith(null),
      switchMap(() => load().pipe(catchError(() => EMPTY))),
      map(({ unreadChatMessages }) => unreadChatMessages),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
  counts.set(key, count);
  return count;
}

/** Being on every page that has a menu, it also sees unsent messages off. */
export default function ChatMark(): ReactNode {
  const client = useApolloClient();
  const accountId = useAccountId();
  const { editionId } = useSite();
  const [count, setCount] = useState(0);
  useSending();
  useEffect(() => {
    if (accountId === null) return undefined;
    const listening = countOf(client, accountId, editionId).subscribe(setCount);
    return () => listening.unsubscribe();
  }, [client, accountId, editionId]);
  return <UnreadMark count={count} />;
}
