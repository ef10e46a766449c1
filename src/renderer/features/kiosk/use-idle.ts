import { useEffect, useEffectEvent, useState } from 'react';
import { SECOND } from '#shared/time.ts';

const WARNING = 10 * SECOND;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'wheel'] as const;

interface Options {
  patience: number;
  /** The wait starts again when this changes. */
  key: number;
  onTouch(): void;
  onTimeout(): void;
}

/** Times out when nobody touches the screen. Returns whether it is about to. */
export function useIdle({ patience, key, ...handlers }: Options): boolean {
  const [warnedOf, setWarnedOf] = useState<number>();
  const onTouch = useEffectEvent(handlers.onTouch);
  const onTimeout = useEffectEvent(handlers.onTimeout);

  useEffect(() => {
    let timers: ReturnType<typeof setTimeout>[] = [];
    function wait(): void {
      timers.forEach(clearTimeout);
      timers = [
        setTimeout(() => setWarnedOf(key), Math.max(patience - WARNING, patience / 2)),
        setTimeout(() => onTimeout(), patience),
      ];
    }
    function touch(): void {
      setWarnedOf(undefined);
      onTouch();
      wait();
    }
    wait();
    for (const type of SIGNS_OF_LIFE) addEventListener(type, touch, { passive: true });
    return () => {
      timers.forEach(clearTimeout);
      for (const type of SIGNS_OF_LIFE) removeEventListener(type, touch);
    };
  }, [patience, key]);

  return warnedOf === key;
}
