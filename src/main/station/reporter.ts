import type { Station } from './station.ts';

export const startReporter = (_station: Station): { stop(): Promise<void> } => ({
  stop: async () => {},
});
