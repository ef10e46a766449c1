/** A scan as it arrived. The station is given only its readings, whatever the source. */
export type Scan =
  | { source: 'serial' | 'camera'; readings: [string] }
  | {
      source: 'wedge';
      readings: string[];
      /** What the computer's layout made of the keys. */
      typed: string;
      capsLock: boolean;
      paceMs: number;
      longestGapMs: number;
    };
