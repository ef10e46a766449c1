import { SECOND } from '#shared/time.ts';

const INTERVAL = 5 * SECOND;
/** A minute: publishing the largest import keeps a slow laptop's hub silent for a good part of it. */
const MOST_MISSED = 12;

/**
 * Calls `onHung` once a ping has had no answer for a minute. It counts its own ticks and reads no
 * clock, so a laptop that has slept is not taken for a hub that hangs. Returns the way to stop.
 */
export function watchForHang(ping: () => Promise<unknown>, onHung: () => void): () => void {
  let missed: number | null = null;
  const answered = (): void => void (missed = null);
  const timer = setInterval(() => {
    if (missed === null) void ping().then(answered, answered);
    missed = missed === null ? 0 : missed + 1;
    if (missed === MOST_MISSED) onHung();
  }, INTERVAL);
  return () => clearInterval(timer);
}
