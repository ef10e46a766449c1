import { expect, onTestFinished, test, vi } from 'vitest';
import { keepLetter, lettersOf } from '#renderer/domain/outbox/letters.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';

test('what one account left unsent is not sent by whoever has its id on another hub', () => {
  const entries: Record<string, string> = Object.create({
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => void (entries[key] = value),
  });
  vi.stubGlobal('localStorage', entries);
  onTestFinished(() => void vi.unstubAllGlobals());
  function lettersFor(since: number) {
    entries[STORAGE_KEYS.authToken] = `.${btoa(JSON.stringify({ sub: '7', since }))}.`;
    return lettersOf('7').map(({ key }) => key);
  }
  lettersFor(1000);
  keepLetter('7', {
    kind: 'note',
    to: 1,
    key: 'a',
    order: 1,
    variables: { talkId: 1, note: 'Mine' },
  });
  expect([lettersFor(2000), lettersFor(1000)]).toEqual([[], ['a']]);
});
