// A bound on how fast any one client may ask, counted in this process's memory. Whoever has a token
// is counted by it, so a hall of phones shares an allowance only until each has signed in.
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { SECOND } from '#shared/time.ts';
import { hubCache } from './caches.ts';
import type { Hub } from './hub.ts';
import type { Viewer } from './viewer.ts';

const WINDOW = 10 * SECOND;

const tallies = hubCache(() => ({ window: 0, counts: new Map<string, number>() }));

export function spendRequest(hub: Hub, viewer: Viewer, address: string): void {
  const tally = tallies(hub);
  const window = Math.floor(hub.clock() / WINDOW);
  if (window !== tally.window) Object.assign(tally, { window, counts: new Map() });
  const [client, allowed] =
    viewer.kind === 'account'
      ? [`account ${viewer.accountId}`, LIMITS.accountRequests]
      : [viewer.kind === 'station' ? viewer.stationId : address, LIMITS.placeRequests];
  const count = (tally.counts.get(client) ?? 0) + 1;
  tally.counts.set(client, count);
  if (count > allowed) throw new Refusal('error.too_many_requests');
}
