// The end of the last few conversations opened, to be read with no connection.
import { z } from 'zod';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { keepIfRoom, readStored } from '#renderer/domain/stored.ts';
import type { Thread } from './thread.ts';

const CONVERSATIONS = 10;
const MESSAGES = 30;

const copiesSchema = z.array(z.custom<Thread>((copy) => Object.hasOwn(Object(copy), 'messages')));

/** Raise its number when the query gains a field, since a copy kept earlier would lack it. */
const entryOf = (accountId: string): string => `${STORAGE_KEYS.offline}.${accountId}.chats-1`;
const copiesOf = (accountId: string): Thread[] =>
  readStored(entryOf(accountId), copiesSchema) ?? [];

export const copyOf = (accountId: string, id: number): Thread | undefined =>
  copiesOf(accountId).find((copy) => copy.id === id);

/** With no thread, it forgets the copy. */
export function keepCopy(accountId: string, id: number, thread?: Thread): void {
  const own = thread
    ? [{ ...thread, older: null, messages: thread.messages.slice(-MESSAGES) }]
    : [];
  const others = copiesOf(accountId).filter((copy) => copy.id !== id);
  keepIfRoom(entryOf(accountId), [...own, ...others].slice(0, CONVERSATIONS));
}
