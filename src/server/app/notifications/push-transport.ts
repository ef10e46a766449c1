import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { Agent, request } from 'node:https';
import type { LookupFunction } from 'node:net';
import { hubCache } from '#server/platform/caches.ts';
import type { Hub } from '#server/platform/hub.ts';
import { SECOND } from '#shared/time.ts';
import { isPublicAddress, isPushEndpoint } from './push-guard.ts';

const PATIENCE = 10 * SECOND;
const SOCKETS_A_SERVICE = 50;

interface Network {
  resolve(host: string): Promise<LookupAddress[]>;
  mayReach(address: string): boolean;
  /** The authority to trust, in place of the system's. */
  ca?: string;
}

const INTERNET: Network = {
  resolve: (host) => lookup(host, { all: true }),
  mayReach: isPublicAddress,
};

/** The socket dials what this answers, so a name cannot change between the check and the call. */
function guardedLookup({ resolve, mayReach }: Network): LookupFunction {
  return (host, { all }, answer) => {
    resolve(host).then(
      (found) => {
        const allowed = found.filter(({ address }) => mayReach(address));
        const [first] = allowed;
        if (!first) answer(new Error(`${host} has no public address`), []);
        else if (all) answer(null, allowed);
        else answer(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => answer(error, []),
    );
  };
}

const route = hubCache((): { agent?: Agent } => ({}));

/** Sets how a hub reaches push services. Tests pass in a network of their own. */
export function routePushes(hub: Hub, changes: Partial<Network> = {}): Agent {
  const network = { ...INTERNET, ...changes };
  const agent = new Agent({
    lookup: guardedLookup(network),
    ca: network.ca,
    keepAlive: true,
    maxSockets: SOCKETS_A_SERVICE,
    timeout: PATIENCE,
  });
  route(hub).agent = agent;
  return agent;
}

/** Returns the status of the answer, whose body is thrown away. A redirect is not followed. */
export function postPush(
  hub: Hub,
  endpoint: string,
  headers: Record<string, string | number>,
  body: Buffer,
): Promise<{ status: number; retryAfter?: string }> {
  return new Promise((resolve, reject) => {
    if (!isPushEndpoint(endpoint)) throw new Error('Not the address of a push service');
    const agent = route(hub).agent ?? routePushes(hub);
    const signal = AbortSignal.timeout(PATIENCE);
    request(endpoint, { method: 'POST', agent, headers, signal }, (response) => {
      response.on('error', reject).resume();
      resolve({ status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] });
    })
      .on('error', reject)
      .end(body);
  });
}
