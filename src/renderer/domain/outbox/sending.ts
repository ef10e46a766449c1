import type { ApolloClient, DocumentNode, TypedDocumentNode } from '@apollo/client';
import { equal } from '@wry/equality';
import { fromEvent, interval, merge, Subject } from 'rxjs';
import { readAgain } from '#renderer/domain/hub/readings.ts';
import { tell } from '#renderer/domain/hub/requests.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import type { RefusalCode, RefusalData } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';
import { changeLetters, discardLetters, isRefused, letterAt, lettersOf } from './letters.ts';
import type { Kind, Letter } from './letters.ts';
import {
  SaveTalkNoteDocument,
  ScanLeadDocument,
  SendChatMessageDocument,
  SwapContactDocument,
} from './operations.generated.ts';

const TICK = 3 * SECOND;

// prettier-ignore
const KINDS = {
  // A conversation follows the hub by itself, so nothing need be read again.
  chat: { mutation: SendChatMessageDocument, everyTicks: 1, inOrder: true, isRead: false },
  note: { mutation: SaveTalkNoteDocument, everyTicks: 1, inOrder: true, isRead: true },
  // Each try of a scan counts against a limit on the hub.
  lead: { mutation: ScanLeadDocument, everyTicks: 3, inOrder: false, isRead: true },
  swap: { mutation: SwapContactDocument, everyTicks: 3, inOrder: false, isRead: true },
} satisfies Record<Kind, object>;

/** These are about one letter: the next may fare better. */
const ITS_OWN: RefusalCode[] = ['error.unexpected', 'error.badge_not_in_yet'];

export type AnswerTo<K extends Kind> =
  (typeof KINDS)[K]['mutation'] extends TypedDocumentNode<infer Data, never> ? Data : never;

export type Place = Pick<Letter, 'kind' | 'to'>;
export const isFor = (place: Place, { kind, to }: Place): boolean =>
  kind === place.kind && to === place.to;

export const delivered = new Subject<{ letter: Letter; answer: unknown }>();
export const refused = new Subject<Letter & { trouble: RefusalData }>();
/** Asks for a place's letters to go now. */
export const hurry = new Subject<Place>();

interface Sender {
  client: ApolloClient;
  accountId: string;
  /** For a letter that names none. */
  editionId: number;
}

/** Gives back why it failed, if it did. */
async function deliver(sender: Sender, letter: Letter): Promise<RefusalData | undefined> {
  const { client, accountId, editionId } = sender;
  const { mutation, isRead } = KINDS[letter.kind];
  try {
    if (!letter.wasTried) changeLetters(accountId, [letter.key], { wasTried: true });
    const variables = { editionId, ...letter.variables };
    const answer = await tell(client, mutation as DocumentNode, variables);
    if (isRead) await readAgain();
    delivered.next({ letter, answer });
    // One that was amended on its way goes again.
    if (equal(letterAt(accountId, letter.key)?.variables, letter.variables))
      discardLetters(accountId, [letter]);
    return undefined;
  } catch (error) {
    const { code, params } = refusalOf(error);
    if (isRead && isRefused({ trouble: { code, params } })) await readAgain();
    return { code, params };
  }
}

async function drain(sender: Sender, place: Place, isOver: () => boolean): Promise<void> {
  const { accountId } = sender;
  const failed = new Set<string>();
  const waiting = (): Letter[] =>
    lettersOf(accountId).filter(
      (one) => isFor(place, one) && !isRefused(one) && !failed.has(one.key),
    );
  for (let [letter] = waiting(); letter && !isOver(); [letter] = waiting()) {
    const trouble = await deliver(sender, letter);
    if (!trouble) continue;
    const isFinal = isRefused({ trouble });
    const isAlone = isFinal || (ITS_OWN.includes(trouble.code) && !KINDS[place.kind].inOrder);
    const keys = (isAlone ? [letter] : waiting()).map(({ key }) => key);
    changeLetters(accountId, keys, { trouble });
    if (isFinal && letterAt(accountId, letter.key)) refused.next({ ...letter, trouble });
    if (!isAlone) return;
    failed.add(letter.key);
  }
}

/** Sends the account's letters, until the function that it returns is called. */
export function startSending(sender: Sender): () => void {
  const busy = new Set<string>();
  function send({ kind, to }: Place): void {
    const name = `${kind} ${to}`;
    if (busy.has(name)) return;
    busy.add(name);
    void drain(sender, { kind, to }, () => occasions.closed).finally(() => busy.delete(name));
  }
  function sendDue(tick = 0): void {
    for (const letter of lettersOf(sender.accountId))
      if (!isRefused(letter) && tick % KINDS[letter.kind].everyTicks === 0) send(letter);
  }
  const occasions = merge(
    interval(TICK),
    fromEvent(window, 'online', () => 0),
  ).subscribe(sendDue);
  occasions.add(hurry.subscribe(send));
  sendDue();
  return () => occasions.unsubscribe();
}
