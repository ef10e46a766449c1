import { isUtf8 } from 'node:buffer';
import { LIMITS } from '#shared/limits.ts';

export type Frame = { kind: 'code'; code: string } | { kind: 'overlong' };

/** STX, ETX, Tab, LF and CR. */
const BOUNDARIES = new Set([0x02, 0x03, 0x09, 0x0a, 0x0d]);

export interface Framer {
  /** Takes one read, which may hold part of a scan or several. Returns those that it completes. */
  push(bytes: Uint8Array): Frame[];
  /** Ends the scan in progress, for a scanner that sends no ending. */
  flush(): Frame[];
}

export function createFramer(): Framer {
  const held = Buffer.alloc(LIMITS.code);
  /** Goes on counting when `held` is full. */
  let length = 0;

  function flush(): Frame[] {
    const [bytes, overlong] = [held.subarray(0, length), length > held.length];
    length = 0;
    if (overlong) return [{ kind: 'overlong' }];
    // Scanners pass on a code's own bytes, and older codes are in Latin-1.
    const code = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
    // A port that is plugged in, or a scanner that wakes, may send a stray NUL or ACK.
    return /[^\p{Cc} ]/u.test(code) ? [{ kind: 'code', code }] : [];
  }

  return {
    flush,
    push(bytes) {
      const frames: Frame[] = [];
      for (const byte of bytes) {
        if (BOUNDARIES.has(byte)) {
          frames.push(...flush());
        } else {
          if (length < held.length) held[length] = byte;
          length += 1;
        }
      }
      return frames;
    },
  };
}
