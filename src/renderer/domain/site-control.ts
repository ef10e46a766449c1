// How the back office reaches the frame that dresses the app in its site.
import { useLayoutEffect, useSyncExternalStore } from 'react';

const signals = new EventTarget();
let isCssOff = false;

const listen =
  (signal: string) =>
  (listener: () => void): (() => void) => {
    signals.addEventListener(signal, listener);
    return () => signals.removeEventListener(signal, listener);
  };

/** Shows at once, with no reload banner, what this very screen has just saved. */
export const refreshSite = (): void => void signals.dispatchEvent(new Event('saved'));
export const onSiteSaved = listen('saved');

function turnCss(off: boolean): void {
  isCssOff = off;
  signals.dispatchEvent(new Event('css'));
}
const onCssTurned = listen('css');

/** For the page on which the site's CSS is written, so that no mistake in it can hide its mending. */
export function useWithoutSiteCss(): void {
  useLayoutEffect(() => {
    turnCss(true);
    return () => turnCss(false);
  }, []);
}

export const useSiteCssIsOff = (): boolean => useSyncExternalStore(onCssTurned, () => isCssOff);
