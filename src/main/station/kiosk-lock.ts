import { scrypt, timingSafeEqual } from 'node:crypto';
import { sha256Hex } from '#shared/codes.ts';
import { KIOSK_LIMITS } from '#shared/kiosk.ts';
import { Refusal } from '#shared/refusal.ts';
import type { KioskAlerts } from './kiosk-alerts.ts';
import type { Attempts } from './kiosk-attempts.ts';
import type { Station } from './station.ts';

/** Whether a member of staff is at the kiosk. It needs no hub. */
export interface KioskLock {
  isOpen(): boolean;
  open(pin: string): Promise<void>;
  /** Someone has touched the screen. */
  keepOpen(): void;
  close(): void;
}

/** The hash is the hub's, and names its own cost. */
function matches(pin: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const expected = Buffer.from(key, 'base64');
  const cost = { N: Number(N), r: Number(r), p: Number(p), maxmem: 256 * Number(N) * Number(r) };
  return new Promise((resolve, reject) => {
    scrypt(pin, Buffer.from(salt, 'base64'), expected.length, cost, (error, derived) =>
      error ? reject(error) : resolve(expected.length > 0 && timingSafeEqual(derived, expected)),
    );
  });
}

export function createKioskLock(
  { roster, clock }: Station,
  attempts: Attempts,
  alerts: KioskAlerts,
): KioskLock {
  let touchedAt = -Infinity;
  const isOpen = (): boolean => Math.abs(clock() - touchedAt) < KIOSK_LIMITS.staffIdle;

  return {
    isOpen,
    async open(pin) {
      const { pinHash } = roster.setup().kiosk;
      if (pinHash === null) throw new Refusal('error.no_pin');
      // Counted first, so that pulling the plug before the answer saves no attempt.
      const left = attempts.spend('pin', sha256Hex(pinHash));
      if (!(await matches(pin, pinHash))) {
        if (left === 0) alerts.raise({ kind: 'wrongPins' });
        throw new Refusal('error.wrong_pin', { left });
      }
      attempts.forgive('pin');
      touchedAt = clock();
    },
    keepOpen() {
      if (isOpen()) touchedAt = clock();
    },
    close() {
      touchedAt = -Infinity;
    },
  };
}
