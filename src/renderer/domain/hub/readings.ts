// What this page has read from the hub. Parts of a screen that ask the same question share a reading.
import { equal } from '@wry/equality';
import {
  filter,
  fromEvent,
  interval,
  merge,
  NEVER,
  type Observable,
  type Subscription,
} from 'rxjs';
import { isPassing } from '#renderer/ui/refusal-of.ts';
import { SECOND } from '#shared/time.ts';

const RETRY_AFTER = 5 * SECOND;
/** A write that was made is not kept waiting longer than this for the screen to follow. */
const FOLLOWING_PATIENCE = 5 * SECOND;
/** How many readings that have left the screen are kept for coming back. */
const KEPT = 30;

export interface Answer<Data> {
  /** It outlasts an outage, but not a refusal. It keeps its identity while it says the same. */
  data?: Data;
  /** Why the last try failed. */
  error?: unknown;
  /** The hub has yet to answer since this came on the screen, or since more was asked for. */
  loading: boolean;
}

export interface Source<Data> {
  load: (pages: number) => Promise<Data>;
  live?: Observable<unknown>;
  steady?: boolean;
  /** It is shown at once on coming back, while it is asked again. */
  isKept?: boolean;
  copy?: { read: () => Data | undefined; write: (data: Data | undefined) => void };
}

export interface Reading<Data> {
  answer: () => Answer<Data>;
  watch: (listener: () => void) => () => void;
  /** Resolves, and never rejects, once a request begun after this call has ended. */
  reload: () => Promise<Data | undefined>;
  /** Asks for one more page. */
  more: () => Promise<unknown>;
  /** Shows what the hub has announced, without asking. */
  amend: (change: (data: Data) => Data) => void;
}

interface Held {
  reading: Reading<unknown>;
  isWatched: () => boolean;
  steady?: boolean;
}

const readings = new Map<string, Held>();

function open<Data>(key: string, source: Source<Data>): Held {
  const listeners = new Set<() => void>();
  let answer: Answer<Data> = { data: source.copy?.read(), loading: true };
  let pages = 1;
  let wasAnswered = false;
  let occasions: Subscription | undefined;
  let running: Promise<unknown> = Promise.resolve();
  let queued: Promise<Data | undefined> | undefined;

  function show(next: Answer<Data>): void {
    const data = equal(next.data, answer.data) ? answer.data : next.data;
    if (data === answer.data && next.error === answer.error && next.loading === answer.loading)
      return;
    // After signing out, a late answer must leave nothing on the device.
    if (data !== answer.data && readings.get(key) === held) source.copy?.write(data);
    answer = { ...next, data };
    for (const listener of listeners) listener();
  }

  async function load(): Promise<Data | undefined> {
    queued = undefined;
    try {
      show({ data: await source.load(pages), loading: false });
      wasAnswered = true;
    } catch (error) {
      show({ data: isPassing(error) ? answer.data : undefined, error, loading: false });
    }
    return answer.data;
  }

  /** One request at a time, however often it is asked for. */
  function reload(): Promise<Data | undefined> {
    if (!queued) running = queued = running.then(load);
    return queued;
  }

  function start(): void {
    readings.delete(key);
    readings.set(key, held);
    const retries = merge(interval(RETRY_AFTER), fromEvent(window, 'online')).pipe(
      filter(() => answer.error !== undefined && isPassing(answer.error)),
    );
    occasions = merge(source.live ?? NEVER, retries).subscribe(() => void reload());
    if (!(source.steady && wasAnswered)) void reload();
  }

  function stop(): void {
    occasions?.unsubscribe();
    answer = { data: answer.data, loading: !(source.steady && wasAnswered) };
    // Later, since the next page may be about to ask the same question.
    setTimeout(() => {
      if (!source.isKept && listeners.size === 0 && readings.get(key) === held)
        readings.delete(key);
      const left = [...readings].filter(([, { isWatched }]) => !isWatched());
      for (const [oldest] of left.slice(0, -KEPT)) readings.delete(oldest);
    });
  }

  const reading: Reading<Data> = {
    answer: () => answer,
    reload,
    amend: (change) => answer.data && show({ ...answer, data: change(answer.data) }),
    more() {
      pages += 1;
      show({ ...answer, loading: true });
      return reload();
    },
    watch(listener) {
      if (listeners.add(listener).size === 1) start();
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) stop();
      };
    },
  };
  const held = {
    reading: reading as Reading<unknown>,
    isWatched: () => listeners.size > 0,
    steady: source.steady,
  };
  readings.set(key, held);
  return held;
}

/** The reading with this key. `source` is used only if there is none yet. */
export const readingOf = <Data>(key: string, source: Source<Data>): Reading<Data> =>
  (readings.get(key) ?? open(key, source)).reading as Reading<Data>;

/** Asks again for everything on the screen. Each shows its own failure. */
export async function readAgain(): Promise<void> {
  const shown = [...readings.values()].filter(({ isWatched, steady }) => isWatched() && !steady);
  await Promise.race([
    Promise.all(shown.map(({ reading }) => reading.reload())),
    new Promise((resolve) => setTimeout(resolve, FOLLOWING_PATIENCE)),
  ]);
}

export const forgetReadings = (): void => readings.clear();
