// The state of the page's one camera, for the parts of a screen that do not own it.
import { useSyncExternalStore } from 'react';
import type { Subscribe } from '#renderer/ui/use-live.ts';
import type { CameraTrouble } from './camera-devices.ts';

export type CameraState = 'off' | 'starting' | 'on' | CameraTrouble;

export const isCameraTrouble = (state: CameraState): state is CameraTrouble =>
  state !== 'off' && state !== 'starting' && state !== 'on';

const listeners = new Set<() => void>();
let current: CameraState = 'off';

export function reportCamera(state: CameraState): void {
  if (state === current) return;
  current = state;
  for (const listener of listeners) listener();
}

export const onCameraChange: Subscribe = (listener) => {
  listeners.add(listener);
  return () => void listeners.delete(listener);
};

export const useCameraState = (): CameraState =>
  useSyncExternalStore(onCameraChange, () => current);
