import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { fromEvent, merge, of } from 'rxjs';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { changeLetters, discardLetters, keepLetter, lettersChanged, lettersOf } from './letters.ts';
import type { Contents, Kind, Letter } from './letters.ts';
import { delivered, hurry, isFor, type AnswerTo, type Place } from './sending.ts';

export interface Outbox<K extends Kind> {
  /** Oldest first. */
  letters: Letter<K>[];
  /** As they are stored now, where `letters` is as they were drawn. */
  stored: () => Letter<K>[];
  /** Throws if the device cannot keep it, so that its writer still has it. */
  keep: (key: string, variables: Contents[K]) => void;
  /** Sends what waits now, rather than in a few seconds. */
  send: () => void;
  sendAgain: (letter: Letter<K>) => void;
  discard: (...letters: Letter<K>[]) => void;
}

/** The places whose letters are on the screen, where a refusal shows by itself. */
export const placesShown = new Set<Place>();

/** How a screen writes what must not be lost offline. It is sent from whatever page is open. */
export function useOutbox<K extends Kind>(
  kind: K,
  to: number,
  onDelivered?: (answer: AnswerTo<K>, letter: Letter<K>) => void,
): Outbox<K> {
  const accountId = useAccountId() ?? '';
  const stored = (): Letter<K>[] =>
    lettersOf(accountId).filter((one): one is Letter<K> => isFor({ kind, to }, one));
  const [letters, setLetters] = useState(stored);
  const look = useEffectEvent(() => setLetters(stored()));
  const hear = useEffectEvent((answer: unknown, letter: Letter) =>
    onDelivered?.(answer as AnswerTo<K>, letter as Letter<K>),
  );

  useLayoutEffect(() => {
    const changes = merge(of('now'), lettersChanged, fromEvent(window, 'storage'));
    const listening = changes.subscribe(() => look());
    return () => listening.unsubscribe();
  }, [accountId, kind, to]);
  useEffect(() => {
    const place = { kind, to };
    placesShown.add(place);
    const listening = delivered.subscribe(({ letter, answer }) => {
      if (isFor(place, letter)) hear(answer, letter);
    });
    listening.add(() => placesShown.delete(place));
    return () => listening.unsubscribe();
  }, [kind, to]);

  const send = (): void => hurry.next({ kind, to });
  return {
    letters,
    stored,
    send,
    keep(key, variables) {
      if (!accountId) throw new Refusal('error.hub_unreachable');
      const all = lettersOf(accountId);
      const before = all.find((one) => one.key === key);
      if (!before && all.length >= LIMITS.unsent) throw new Refusal('error.outbox_full');
      const order = (all.at(-1)?.order ?? 0) + 1;
      try {
        keepLetter(accountId, { kind, to, key, order, ...before, variables });
      } catch {
        throw new Refusal('error.outbox_full');
      }
    },
    sendAgain({ key }) {
      changeLetters(accountId, [key], { trouble: undefined });
      send();
    },
    discard: (...unwanted) => discardLetters(accountId, unwanted),
  };
}
