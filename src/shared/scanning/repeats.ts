import { SECOND, type Clock } from '#shared/time.ts';

const REPEAT_WINDOW = 3 * SECOND;

export interface RepeatFilter {
  /** Whether this is the last code again. A ticket held under the reader stays one scan. */
  isRepeat(code: string): boolean;
  /** After an undo, the same ticket is meant to be scanned again. */
  forget(): void;
}

export function createRepeatFilter(clock: Clock): RepeatFilter {
  let last: { code: string; at: number } | null = null;
  return {
    isRepeat(code) {
      const at = clock();
      const repeat = last?.code === code && Math.abs(at - last.at) < REPEAT_WINDOW;
      last = { code, at };
      return repeat;
    },
    forget() {
      last = null;
    },
  };
}
