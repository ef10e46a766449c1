// What an account has written and the hub has yet to take. Each letter has its own entry in local
// storage, so that two tabs never overwrite each other. Both may send it: the hub takes it once.
import { Subject } from 'rxjs';
import { z } from 'zod';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { readStored, writeStored } from '#renderer/domain/stored.ts';
import { claimsOf } from '#renderer/domain/tokens.ts';
import { isPassing } from '#renderer/ui/refusal-of.ts';
import type { SwapChoices } from '#shared/contacts.ts';
import type { LeadRemarks } from '#shared/leads.ts';
import { isRefusalCode, Refusal, type RefusalCode, type RefusalData } from '#shared/refusal.ts';
import type {
  SaveTalkNoteMutationVariables,
  SendChatMessageMutationVariables,
} from './operations.generated.ts';

export interface CardScan {
  scanId: string;
  readings: string[];
  scannedAt: string;
}

/** The variables of each kind's mutation. They are stored, so a change needs a carrying over. */
export interface Contents {
  chat: SendChatMessageMutationVariables;
  lead: { editionId: number; standId: number; input: CardScan & LeadRemarks };
  swap: { editionId: number; input: CardScan & SwapChoices };
  note: Omit<SaveTalkNoteMutationVariables, 'editionId'> & { editionId?: number };
}
export type Kind = keyof Contents;

export interface Letter<K extends Kind = Kind> {
  kind: K;
  /** The conversation, stand, edition or talk. Letters to one place go one at a time. */
  to: number;
  key: string;
  order: number;
  variables: Contents[K];
  /** When its writer's account was made. On another hub, the same id is someone else's. */
  since?: number;
  /** The hub may have it already. */
  wasTried?: boolean;
  /** Why the last try failed. */
  trouble?: RefusalData;
}

export const troubleSchema = z.object({
  code: z.custom<RefusalCode>((code) => isRefusalCode(String(code))),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
});

const letterSchema = z.object({
  kind: z.enum(['chat', 'lead', 'swap', 'note']),
  to: z.int(),
  key: z.string(),
  order: z.number(),
  variables: z.custom<Contents[Kind]>((variables) => typeof variables === 'object'),
  since: z.number().optional(),
  wasTried: z.boolean().optional(),
  trouble: troubleSchema.optional(),
});

const NOT_YET: RefusalCode[] = ['error.chat_too_fast', 'error.badge_not_in_yet'];

/** The hub said no, so it waits for its writer to try again or discard it. */
export const isRefused = ({ trouble }: Pick<Letter, 'trouble'>): boolean =>
  !!trouble && !NOT_YET.includes(trouble.code) && !isPassing(new Refusal(trouble.code));

/** In this tab. The browser tells of the others' changes with a `storage` event. */
export const lettersChanged = new Subject<void>();

const entryOf = (accountId: string, key = ''): string =>
  `${STORAGE_KEYS.outbox}.${accountId}.${key}`;

function accountsAge(accountId: string): number | undefined {
  const { sub, since } = claimsOf(localStorage.getItem(STORAGE_KEYS.authToken));
  return sub === accountId && typeof since === 'number' ? since : undefined;
}

function readLetter(accountId: string, entry: string): Letter | undefined {
  const letter = readStored(entry, letterSchema);
  const since = accountsAge(accountId);
  return since && letter?.since && letter.since !== since ? undefined : letter;
}

export const letterAt = (accountId: string, key: string): Letter | undefined =>
  readLetter(accountId, entryOf(accountId, key));

/** Oldest first. */
export const lettersOf = (accountId: string): Letter[] =>
  Object.keys(localStorage)
    .filter((entry) => entry.startsWith(entryOf(accountId)))
    .flatMap((entry) => readLetter(accountId, entry) ?? [])
    .toSorted((a, b) => a.order - b.order);

/** Throws if the device has no room. */
export function keepLetter(accountId: string, letter: Letter): void {
  writeStored(entryOf(accountId, letter.key), { ...letter, since: accountsAge(accountId) });
  lettersChanged.next();
}

/** A letter that has gone meanwhile stays gone. */
export function changeLetters(accountId: string, keys: string[], changes: Partial<Letter>): void {
  for (const key of keys) {
    const letter = letterAt(accountId, key);
    if (letter) writeStored(entryOf(accountId, key), { ...letter, ...changes });
  }
  lettersChanged.next();
}

export function discardLetters(accountId: string, letters: Pick<Letter, 'key'>[]): void {
  for (const { key } of letters) writeStored(entryOf(accountId, key), null);
  lettersChanged.next();
}
