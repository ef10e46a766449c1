import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crashRepeatedly } from '#support/crashes.ts';
import type { Figure } from './figures.ts';

export async function crashBenchmark([count = '200']: string[]): Promise<Figure[]> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'foyer-bench-'));
  const { shown, asked, ...damage } = await crashRepeatedly(folder.path, Number(count), 2);
  const { lost, doubled, printedTwice, dropped } = damage;
  if (Object.values(damage).some(Boolean)) process.exitCode = 1;
  return [
    {
      work: `${count} SIGKILLs of the station, the hub or both, over ${shown} shown scans`,
      measured: `${lost} lost, ${doubled} doubled, ${printedTwice} printed twice, ${dropped} dropped; ${asked} badges put to staff`,
      baseline: 'none allowed',
    },
  ];
}
