import type { Figure } from './figures.ts';

export function decodeBenchmark(_args: string[]): Promise<Figure[]> {
  return Promise.resolve([]);
}
