import { createContext, useSyncExternalStore } from 'react';
import { useProvided } from '#renderer/ui/use-provided.ts';
import { STORAGE_KEYS } from './storage-keys.ts';

export interface Tokens {
  access: () => string | null;
  refresh(): string | null;
  set(pair: { access_token: string; refresh_token: string }): void;
  /** A station was unlocked without its hub: someone is signed in, with no tokens yet. */
  unlock(): void;
  isUnlocked(): boolean;
  isSignedIn: () => boolean;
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
  const has = (key: string): boolean => storage.getItem(key) !== null;
  return {
    access: () => storage.getItem(STORAGE_KEYS.authToken),
    refresh: () => storage.getItem(STORAGE_KEYS.refreshToken),
    set(pair) {
      storage.setItem(STORAGE_KEYS.authToken, pair.access_token);
      storage.setItem(STORAGE_KEYS.refreshToken, pair.refresh_token);
      storage.removeItem(STORAGE_KEYS.unlocked);
      announce();
    },
    unlock() {
      storage.setItem(STORAGE_KEYS.unlocked, 'true');
      announce();
    },
    isUnlocked: () => has(STORAGE_KEYS.unlocked),
    isSignedIn: () => has(STORAGE_KEYS.authToken) || has(STORAGE_KEYS.unlocked),
    clear() {
      storage.removeItem(STORAGE_KEYS.unlocked);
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
  return useSyncExternalStore(tokens.subscribe, tokens.isSignedIn);
}
