import { useEffect, useState } from 'react';
import { SERVICE_WORKER_PATH } from '#shared/site.ts';
import { MINUTE } from '#shared/time.ts';

const CHECK_EVERY = 30 * MINUTE;

/** Tells a waiting worker to take over, and reloads once it has. */
export async function reloadIntoNewBuild(): Promise<void> {
  const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;
  const waiting = (await workers?.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage('take-over');
}

/** Installs the service worker, where the browser allows one, and says when it has fetched a new build. */
export function useNewBuild(enabled: boolean): boolean {
  const [isWaiting, setWaiting] = useState(false);

  useEffect(() => {
    if (!enabled || !import.meta.env.PROD || !('serviceWorker' in navigator)) return undefined;
    const life = new AbortController();
    const { signal } = life;
    async function watch(): Promise<void> {
      const registration = await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
      // The very first worker waits for nobody.
      const look = (): void => {
        if (registration.waiting && registration.active) setWaiting(true);
        registration.installing?.addEventListener('statechange', look, { signal });
      };
      registration.addEventListener('updatefound', look, { signal });
      look();
      const check = (): void => void registration.update().catch(() => null);
      const timer = setInterval(check, CHECK_EVERY);
      addEventListener('focus', check, { signal });
      signal.addEventListener('abort', () => clearInterval(timer));
    }
    // Refused without a trusted certificate; the app then works online only.
    watch().catch(() => null);
    return () => life.abort();
  }, [enabled]);

  return isWaiting;
}
