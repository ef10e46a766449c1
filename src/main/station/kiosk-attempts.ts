// Limits on what can be guessed or piled up at a kiosk. They are on disk, so a restart lifts none.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE, type Clock } from '#shared/time.ts';

const ALLOWED = {
  pin: { count: 5, within: 15 * MINUTE },
  lookup: { count: 8, within: 5 * MINUTE },
  registration: { count: 30, within: 10 * MINUTE },
};
type Kind = keyof typeof ALLOWED;

/** kiosk.json, a stored format. For each kind, when its recent attempts were made, and at what. */
const storedSchema = z.record(
  z.string(),
  z.object({ target: z.string(), times: z.array(z.number()) }),
);
type Stored = z.infer<typeof storedSchema>;

export interface Attempts {
  /** Refuses once they are used up. A new `target`, such as a new PIN, starts the count again. */
  requireLeft(kind: Kind, target?: string): void;
  /** Refuses likewise, or counts one and says how many are left. */
  spend(kind: Kind, target?: string): number;
  forgive(kind: Kind): void;
}

function read(file: string): Stored {
  try {
    return storedSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}

export function openAttempts(file: string, clock: Clock): Attempts {
  const stored = read(file);

  function save(kind: Kind, target: string, times: number[]): void {
    stored[kind] = { target, times };
    try {
      writeFileSync(`${file}.new`, JSON.stringify(stored), { mode: 0o600, flush: true });
      renameSync(`${file}.new`, file);
    } catch (error) {
      // A full disk is just when staff need the PIN to work. The count holds until the app ends.
      console.error(error);
    }
  }

  function recent(kind: Kind, target = ''): number[] {
    const { count, within } = ALLOWED[kind];
    const now = clock();
    const known = stored[kind]?.target === target ? stored[kind].times : [];
    // A clock that is put back must not make the wait any longer.
    const times = known.map((at) => Math.min(at, now)).filter((at) => now - at < within);
    if (known.some((at) => at > now)) save(kind, target, times);
    if (times.length < count) return times;
    const minutes = Math.ceil((Math.min(...times) + within - now) / MINUTE);
    throw new Refusal('error.too_many_attempts', { minutes });
  }

  return {
    requireLeft: (kind, target) => void recent(kind, target),
    spend(kind, target = '') {
      const times = [...recent(kind, target), clock()];
      save(kind, target, times);
      return ALLOWED[kind].count - times.length;
    },
    forgive: (kind) => save(kind, '', []),
  };
}
