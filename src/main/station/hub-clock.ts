import { uptime } from 'node:os';
import { SECOND, type Clock } from '#shared/time.ts';
import type { StationDatabase } from './database.ts';

/** A smaller difference is the network's noise, and following it would reorder scans. */
const NOISE_MS = 250;
const JUMP_MS = 2 * SECOND;

/** Goes on through sleep, and does not move when someone sets the date. */
export const sinceBoot: Clock = () => uptime() * SECOND;

/** The hub's time, as near as this station can tell. Every record is dated by it. */
export interface HubClock {
  now: Clock;
  /** How far the hub is ahead of this computer's own clock. */
  offset(): number;
  /** False from a start until the hub has first answered: the offset is then the last run's. */
  isMeasured: () => boolean;
  /** Call before a request. Given the hub's time in the answer, returns the correction made. */
  startMeasuring(): (hubTime: number) => number;
}

export function createHubClock(database: StationDatabase, wall: Clock, steady: Clock): HubClock {
  let offset = Number(database.fact('clock-offset') ?? 0);
  let measured = false;
  let gap = wall() - steady();

  function now(): number {
    const time = wall();
    const jump = time - steady() - gap;
    gap += jump;
    if (Math.abs(jump) > JUMP_MS) adjust(-jump);
    return time + offset;
  }

  function adjust(by: number): void {
    offset += Math.round(by);
    try {
      database.setFact('clock-offset', String(offset));
    } catch (error) {
      // A full disk must not stop the clock. The offset is measured again after a restart.
      console.error(error);
    }
  }

  return {
    now,
    offset: () => (now(), offset),
    isMeasured: () => measured,
    startMeasuring() {
      const askedAt = now();
      return (hubTime) => {
        const answeredAt = now();
        measured = true;
        // The hub read its clock at some moment between the two.
        if (hubTime >= askedAt - NOISE_MS && hubTime <= answeredAt + NOISE_MS) return 0;
        const correction = Math.round(hubTime - (askedAt + answeredAt) / 2);
        adjust(correction);
        return correction;
      };
    },
  };
}
