import { candidateCodes } from './candidates.ts';
import { swapCase } from './keystrokes.ts';
import type { Scan } from './scan.ts';

export type Repair = 'layout' | 'capsLock' | 'prefix';

export interface Diagnosis {
  /** The known code that the scan stands for, or null. */
  code: string | null;
  /** What it took to get from what arrived to that code. */
  repairs: Repair[];
}

export const arrivedText = (scan: Scan): string =>
  scan.source === 'wedge' ? scan.typed : scan.readings[0];

function keyboardRepairs(scan: Scan, reading: string): Repair[] {
  if (scan.source !== 'wedge' || reading === scan.typed) return [];
  if (!scan.capsLock) return ['layout'];
  return reading === swapCase(scan.typed) ? ['capsLock'] : ['layout', 'capsLock'];
}

/** Finds which of a scan's readings the desk would accept, without checking anyone in. */
export async function diagnose(
  scan: Scan,
  knows: (readings: string[]) => Promise<boolean>,
): Promise<Diagnosis> {
  for (const reading of scan.readings) {
    const [whole, withoutPrefix] = candidateCodes([reading]);
    if (whole === undefined || !(await knows([whole]))) continue;
    const repairs = keyboardRepairs(scan, reading);
    return withoutPrefix !== undefined && (await knows([withoutPrefix]))
      ? { code: withoutPrefix, repairs: [...repairs, 'prefix'] }
      : { code: whole, repairs };
  }
  return { code: null, repairs: [] };
}
