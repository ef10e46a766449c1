// Release 0.1.0 kept unsent messages, scans and notes in three places.
import { z } from 'zod';
import { readStored } from '#renderer/domain/stored.ts';
import { markOf } from '#shared/edits.ts';
import { keepLetter, troubleSchema, type Letter } from './letters.ts';

const MESSAGE = /^foyer\.chat-outbox\.(\d+)\./;
const SCANS = /^foyer\.offline\.(\d+)\.scans\.(?:leads-(\d+)|contacts)\.(\d+)$/;
const NOTES = 'foyer.note-drafts';

const messageSchema = z.object({
  editionId: z.int(),
  conversationId: z.int(),
  key: z.string(),
  message: z.string(),
  order: z.number(),
  refusal: troubleSchema.optional(),
});
const scansSchema = z.array(
  z.looseObject({ scanId: z.string(), extra: z.looseObject({}), trouble: z.unknown().optional() }),
);

function messagesAt(entry: string): Letter[] {
  const stored = readStored(entry, messageSchema);
  if (!stored) return [];
  const { order, refusal: trouble, ...variables } = stored;
  const { conversationId: to, key } = variables;
  return [{ kind: 'chat', to, key, order, trouble, variables }];
}

const scansAt = (entry: string, editionId: number, standId?: number): Letter[] =>
  (readStored(entry, scansSchema) ?? []).map(({ extra, trouble, ...scan }, order) => ({
    kind: standId ? 'lead' : 'swap',
    to: standId ?? editionId,
    key: scan.scanId,
    order,
    trouble: troubleSchema.safeParse(trouble).data,
    variables: { editionId, standId, input: { ...scan, ...extra } } as never,
  }));

/** What a draft began from is unknown, so its writer is asked before it replaces anything. */
const notesAt = (entry: string): Letter[] =>
  Object.entries(readStored(entry, z.record(z.string(), z.string())) ?? {}).map(([id, note]) => ({
    kind: 'note',
    to: Number(id),
    key: `note-${id}`,
    order: 0,
    variables: { talkId: Number(id), note, was: { note: markOf('') } },
  }));

/** An entry is removed only once all that it held is in the outbox. */
export function carryOver(signedIn: string | null): void {
  function move(entry: string, accountId: string, letters: Letter[]): void {
    try {
      for (const letter of letters) keepLetter(accountId, letter);
      localStorage.removeItem(entry);
    } catch (error) {
      // With no room, the app must still start. The next start tries again.
      console.warn(error);
    }
  }
  for (const entry of Object.keys(localStorage)) {
    const [, writer] = MESSAGE.exec(entry) ?? [];
    const [, scanner, standId, editionId] = SCANS.exec(entry) ?? [];
    if (writer) move(entry, writer, messagesAt(entry));
    if (scanner)
      move(entry, scanner, scansAt(entry, Number(editionId), Number(standId) || undefined));
    if (entry === NOTES && signedIn) move(entry, signedIn, notesAt(entry));
  }
}
