import { createContext, useSyncExternalStore } from 'react';
import { useProvided } from '#renderer/ui/use-provided.ts';
import { STORAGE_KEYS } from './storage-keys.ts';

export interface Tokens {
  access(): string | null;
  refresh(): string | null;
  set(pair: { access_token: string; refresh_token: string }): void;
  clear(): void;
  subscribe: (listener: () => void) => () => void;
  /** Tells the listeners, as when another tab has changed the tokens. */
  announce: () => void;
}

export function createTokens(storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>): Tokens {
  const listeners = new Set<() => void>();
  function announce(): void {
    for (const listener of listeners) listener();
  }
  return {
    access: () => storage.getItem(STORAGE_KEYS.authToken),
    refresh: () => storage.getItem(STORAGE_KEYS.refreshToken),
    set(pair) {
      storage.setItem(STORAGE_KEYS.authToken, pair.access_token);
      storage.setItem(STORAGE_KEYS.refreshToken, pair.refresh_token);
      announce();
    },
    clear() {
      storage.removeItem(STORAGE_KEYS.authToken);
      storage.removeItem(STORAGE_KEYS.refreshToken);
      announce();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    announce,
  };
}

export function browserTokens(): Tokens {
  const tokens = createTokens(localStorage);
  addEventListener('storage', tokens.announce);
  return tokens;
}

export const TokensContext = createContext<Tokens | null>(null);
export const useTokens = (): Tokens => useProvided(TokensContext);

export function useIsSignedIn(): boolean {
  const tokens = useTokens();
  return useSyncExternalStore(tokens.subscribe, () => tokens.access() !== null);
}
