import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useCallback, useEffect, useState } from 'react';
import { fromEvent, merge, Subject } from 'rxjs';
import { z } from 'zod';
import { impatiently, isPassing } from '#renderer/domain/chat/patience.ts';
import { useSite } from '#renderer/domain/site.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { keepIfRoom, readStored } from '#renderer/domain/stored.ts';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { watchHub } from '#renderer/domain/watch-hub.ts';
import { useLive, type Subscribe } from '#renderer/ui/use-live.ts';
import { ChatRoomsChangedDocument, ChatsChangedDocument } from '#shared/generated/graphql.ts';
import { ChatsDocument, type ChatsQuery } from '#shared/generated/graphql.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOUR, SECOND } from '#shared/time.ts';

type Chats = ChatsQuery['chats'];

/** Asks for the list again at once. */
export const listChanged = new Subject<void>();

const copySchema = z.custom<Chats>((copy) => Object.hasOwn(Object(copy), 'items'));

async function loadPages(
  client: ApolloClient,
  filter: { editionId: number; search: string },
  pages: number,
  after: string | null = null,
): Promise<Chats> {
  const variables = { ...filter, after };
  const { data } = await client.query({ query: ChatsDocument, variables, ...impatiently() });
  if (!data) throw new Refusal('error.no_content');
  const { rooms, items, next } = data.chats;
  if (pages === 1 || !next) return data.chats;
  const rest = await loadPages(client, filter, pages - 1, next);
  return { rooms, items: [...items, ...rest.items], next: rest.next };
}

/** The first so many pages, kept fresh. Until they come, the last list seen, which the device keeps. */
export function useChatList(
  search: string,
  pages: number,
): { chats?: Chats; error: unknown; isLoading: boolean } {
  const client = useApolloClient();
  const { editionId } = useSite();
  const entry = `${STORAGE_KEYS.offline}.${useAccountId()}.chat-list-1.${editionId}`;
  const load = useCallback(
    () => loadPages(client, { editionId, search }, pages),
    [client, editionId, search, pages],
  );
  const subscribe = useCallback<Subscribe>(
    (listener) => {
      const ownChanges = merge(listChanged, fromEvent(window, 'online'));
      const own = { calmMs: SECOND / 2, heartbeatMs: 20 * SECOND, ownChanges };
      // A busy room would otherwise have everyone ask for their list at every message.
      const rooms = { calmMs: 5 * SECOND, heartbeatMs: HOUR };
      const stops = [
        watchHub(client, ChatsChangedDocument, { editionId }, own)(listener),
        watchHub(client, ChatRoomsChangedDocument, { editionId }, rooms)(listener),
      ];
      return () => stops.forEach((stop) => stop());
    },
    [client, editionId],
  );
  const { value, error } = useLive(load, subscribe);

  const [last, setLast] = useState(() => readStored(entry, copySchema));
  if (value && value !== last) setLast(value);
  useEffect(() => {
    if (value && search === '' && pages === 1) keepIfRoom(entry, value);
  }, [value, search, pages, entry]);

  const isRefused = error !== undefined && !isPassing(error);
  return { chats: isRefused ? undefined : (value ?? last), error, isLoading: !value && !error };
}
