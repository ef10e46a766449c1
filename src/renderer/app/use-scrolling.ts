import { useLayoutEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { SECOND } from '#shared/time.ts';
import { scrollTargetFor, type ScrollTarget } from './route-rules.ts';

/** How long a page may take to load the part that is to be scrolled to. */
const PATIENCE = 10 * SECOND;
const USER_MOVES = ['wheel', 'pointerdown', 'keydown'];

function reach(target: ScrollTarget): boolean {
  if ('top' in target) {
    scrollTo(0, target.top);
    return Math.abs(scrollY - target.top) < 1;
  }
  const anchor = document.getElementById(target.anchor);
  if (anchor) anchor.scrollIntoView();
  else scrollTo(0, 0);
  return anchor !== null;
}

/** Tries again as the page fills, until it gets there or the user takes over. */
function pursue(target: ScrollTarget, signal: AbortSignal): void {
  if (reach(target)) return;
  const watcher = new MutationObserver(() => reach(target) && stop());
  const stop = (): void => watcher.disconnect();
  watcher.observe(document.body, { childList: true, subtree: true });
  for (const move of USER_MOVES) addEventListener(move, stop, { signal, passive: true });
  signal.addEventListener('abort', stop);
  setTimeout(stop, PATIENCE);
}

/** After a navigation: to the anchor, else to where a long list was left, else to the top. */
export function useScrolling(): void {
  const { pathname, hash } = useLocation();
  const accountId = useAccountId();
  const [saved] = useState(() => new Map<string, number>());
  useLayoutEffect(() => saved.clear(), [saved, accountId]);

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const visit = new AbortController();
    const { signal } = visit;
    pursue(scrollTargetFor({ pathname, hash }, saved), signal);
    addEventListener('scroll', () => saved.set(pathname, scrollY), { signal, passive: true });
    return () => visit.abort();
  }, [pathname, hash, saved]);
}
