// Messages wait in local storage until the hub has taken them. Each has an entry of its own, so
// that two tabs never overwrite each other; both may send one, since its key makes that harmless.
import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { fromEvent, interval, merge, Subject } from 'rxjs';
import { z } from 'zod';
import { tell } from '#renderer/domain/hub/requests.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { readStored, writeStored } from '#renderer/domain/stored.ts';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { isPassing, refusalOf } from '#renderer/ui/refusal-of.ts';
import { CHAT_LIMITS } from '#shared/chat.ts';
import { newRecordId } from '#shared/codes.ts';
import { SendChatMessageDocument, type ChatMessageFragment } from '#shared/generated/graphql.ts';
import { isRefusalCode, Refusal, type RefusalCode } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';

const unsentSchema = z.object({
  editionId: z.int(),
  conversationId: z.int(),
  key: z.string(),
  message: z.string(),
  order: z.number(),
  /** The hub said no, so it waits for its writer to try again or discard it. */
  refusal: z
    .object({
      code: z.custom<RefusalCode>((code) => isRefusalCode(String(code))),
      params: z.record(z.string(), z.union([z.string(), z.number()])),
    })
    .optional(),
});
export type Unsent = z.infer<typeof unsentSchema>;

export const outboxChanged = new Subject<void>();
export const delivered = new Subject<{ conversationId: number; message: ChatMessageFragment }>();

const entryOf = (accountId: string, key = ''): string =>
  `${STORAGE_KEYS.chatOutbox}.${accountId}.${key}`;

export const unsentOf = (accountId: string): Unsent[] =>
  Object.keys(localStorage)
    .filter((entry) => entry.startsWith(entryOf(accountId)))
    .flatMap((entry) => readStored(entry, unsentSchema) ?? [])
    .toSorted((a, b) => a.order - b.order);

function keep(accountId: string, unsent: Unsent): void {
  writeStored(entryOf(accountId, unsent.key), unsent);
  outboxChanged.next();
}

export function discard(accountId: string, { key }: Unsent): void {
  writeStored(entryOf(accountId, key), null);
  outboxChanged.next();
}

export const sendAgain = (accountId: string, unsent: Unsent): void =>
  keep(accountId, { ...unsent, refusal: undefined });

/** Throws if the device cannot keep it, so that its writer still has it. */
export function post(
  accountId: string,
  draft: Pick<Unsent, 'editionId' | 'conversationId' | 'message'>,
): void {
  const waiting = unsentOf(accountId);
  if (waiting.length >= CHAT_LIMITS.unsent) throw new Refusal('error.chat_outbox_full');
  try {
    keep(accountId, { ...draft, key: newRecordId(), order: (waiting.at(-1)?.order ?? 0) + 1 });
  } catch {
    throw new Refusal('error.chat_outbox_full');
  }
}

/** False if it is still to be sent, in which case nothing may overtake it. */
async function deliver(client: ApolloClient, accountId: string, unsent: Unsent): Promise<boolean> {
  const { editionId, conversationId, key, message } = unsent;
  const variables = { editionId, conversationId, key, message };
  try {
    const data = await tell(client, SendChatMessageDocument, variables);
    delivered.next({ conversationId, message: data.sendChatMessage });
    discard(accountId, unsent);
  } catch (error) {
    const { code, params } = refusalOf(error);
    if (isPassing(error) || code === 'error.chat_too_fast') return false;
    // Signing out meanwhile has emptied the outbox, and it must stay empty.
    if (localStorage.getItem(entryOf(accountId, key)) !== null)
      keep(accountId, { ...unsent, refusal: { code, params } });
  }
  return true;
}

/** The conversations that this tab is sending to: one message at a time in each. */
const sending = new Set<number>();

async function drain(client: ApolloClient, accountId: string, id: number): Promise<void> {
  if (sending.has(id)) return;
  sending.add(id);
  try {
    for (;;) {
      const next = unsentOf(accountId).find((one) => one.conversationId === id && !one.refusal);
      if (!next || !(await deliver(client, accountId, next))) return;
    }
  } finally {
    sending.delete(id);
  }
}

/** Sends whatever waits, for any conversation, for as long as the caller is on the screen. */
export function useSending(): void {
  const client = useApolloClient();
  const accountId = useAccountId();
  useEffect(() => {
    if (accountId === null) return undefined;
    const flush = (): void => {
      for (const id of new Set(unsentOf(accountId).map((unsent) => unsent.conversationId)))
        void drain(client, accountId, id);
    };
    flush();
    const occasions = merge(outboxChanged, fromEvent(window, 'online'), interval(3 * SECOND));
    const listening = occasions.subscribe(flush);
    return () => listening.unsubscribe();
  }, [client, accountId]);
}
