import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#shared/time.ts';

export interface WorkLoop {
  /** Ends the pause; during a turn, makes the next one follow at once. */
  wake: () => void;
  /** Resolves when the turn in progress is over. */
  stop: () => Promise<void>;
}

/**
 * Runs `turn` again and again, never twice at once, pausing for the milliseconds that it returns.
 * A turn that throws is logged, and the loop goes on.
 */
export function startWorkLoop(turn: (woken: AbortSignal) => Promise<number>): WorkLoop {
  const state = { alarm: new AbortController(), stopped: false };

  async function run(): Promise<void> {
    // Whoever woke the loop, such as a scan that is being answered, finishes first.
    for (await letOthersRun(); !state.stopped; await letOthersRun()) {
      state.alarm = new AbortController();
      const { signal } = state.alarm;
      const pause = await turn(signal).catch((error: unknown) => {
        console.error(error);
        return SECOND;
      });
      if (pause > 0) await sleep(pause, null, { signal }).catch(() => null);
    }
  }

  const running = run();
  return {
    wake: () => state.alarm.abort(),
    stop() {
      state.stopped = true;
      state.alarm.abort();
      return running;
    },
  };
}
