import { useEffect, useEffectEvent } from 'react';
import { DEFAULT_WEDGE_TIMING } from '#shared/scanning/keystrokes.ts';
import { listenForWedge, type WedgeOptions } from './wedge.ts';

/** Calls `onScan` with the readings of each scan, for as long as the screen is up. */
export function useScanner(handlers: Omit<WedgeOptions, 'timing'>): void {
  const onScan = useEffectEvent(handlers.onScan);
  const isKnownCode = useEffectEvent(handlers.isKnownCode);
  useEffect(() => listenForWedge({ timing: DEFAULT_WEDGE_TIMING, onScan, isKnownCode }), []);
}
