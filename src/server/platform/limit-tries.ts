import type { Hub } from './hub.ts';
import { countAttempt } from './rate-limit.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';

/** Refuses once something has been tried more than `allowed` times in a quarter of an hour. */
export async function limitTries(hub: Hub, subject: string, allowed: number): Promise<void> {
  const window = await countAttempt(hub, subject, 15 * MINUTE);
  const minutes = Math.ceil((window.resetsAt - hub.clock()) / MINUTE);
  if (window.count > allowed) throw new Refusal('error.too_many_attempts', { minutes });
}
