import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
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

/** After a navigation: Back to where the page was; else to the anchor, a long list's place or the top. */
export function useScrolling(): void {
  const { pathname, hash, key } = useLocation();
  const isBack = useNavigationType() === NavigationType.Pop;
  const accountId = useAccountId();
  /** By path, and by entry of the history. */
  const [saved] = useState(() => new Map<string, number>());
  useLayoutEffect(() => saved.clear(), [saved, accountId]);

  const targetNow = useEffectEvent((): ScrollTarget => {
    const top = isBack ? saved.get(key + pathname) : undefined;
    return top === undefined ? scrollTargetFor({ pathname, hash }, saved) : { top };
  });
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const visit = new AbortController();
    pursue(targetNow(), visit.signal);
    return () => visit.abort();
  }, [pathname, hash]);

  useLayoutEffect(() => {
    const note = (): void => void saved.set(pathname, scrollY).set(key + pathname, scrollY);
    if (!isBack) saved.set(key + pathname, scrollY);
    addEventListener('scroll', note, { passive: true });
    return () => removeEventListener('scroll', note);
  }, [pathname, key, isBack, saved]);
}
