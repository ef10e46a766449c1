import type { AddressInfo } from 'node:net';
import { HOUR } from '#shared/time.ts';
import { Refusal } from '#shared/refusal.ts';
import { accountViewer } from './core/accounts/tokens.ts';
import { secureListener } from './door/roster/stations/pairing-listener.ts';
import { isStationToken, stationViewer } from './door/roster/stations/pairing.ts';
import { startJobs } from './jobs.ts';
import { discardOldAnswers } from './platform/answers.ts';
import type { Api } from './platform/graphql/yoga.ts';
import { callHooks } from './platform/hooks.ts';
import { createHttpApp, type HttpOptions } from './platform/http/app.ts';
import { fingerprintToPin } from './platform/http/certificate.ts';
import type { Hub } from './platform/hub.ts';
import { discardOldJobs } from './platform/jobs/workers.ts';
import { STRANGER, type Viewer } from './platform/viewer.ts';
import { addRoutes } from './routes.ts';
import { schema } from './schema.ts';
import { logError } from './platform/log.ts';
import { spendRequest } from './platform/request-rate.ts';
import { isApiKey, keyViewer } from './core/accounts/api-keys.ts';

interface Address extends HttpOptions {
  host: string;
  port: number;
  /** Take any free port if that one is in use. */
  orAnyPort?: boolean;
}

export interface Serving {
  port: number;
  close(): Promise<void>;
}

async function identify(hub: Hub, token: string | undefined, address: string): Promise<Viewer> {
  const known = token
    ? await (isStationToken(token) ? stationViewer : isApiKey(token) ? keyViewer : accountViewer)(
        hub,
        token,
      )
    : null;
  const viewer = known ?? STRANGER;
  spendRequest(hub, viewer, address);
  return viewer;
}

async function tidyUp(hub: Hub): Promise<void> {
  await discardOldJobs(hub);
  await discardOldAnswers(hub);
  await callHooks(hub, 'tidy', hub);
}

/** Puts a hub on the network, with its API, its websocket and the app, and runs its jobs. */
export async function serve(
  hub: Hub,
  { orAnyPort = false, tls, trustProxy, metricsToken, ...address }: Address,
): Promise<Serving> {
  const api: Api = { hub, schema, identify: (token, from) => identify(hub, token, from) };
  const fingerprint = tls && fingerprintToPin(tls);
  const app = await createHttpApp(api, { tls, trustProxy, metricsToken });
  addRoutes(app, api);
  await tidyUp(hub);
  await app.listen(address).catch((error: NodeJS.ErrnoException) => {
    if (orAnyPort && error.code === 'EADDRINUSE') return app.listen({ ...address, port: 0 });
    const code = error.code === 'EADDRINUSE' ? 'error.port_in_use' : 'error.cannot_listen';
    throw new Refusal(code, { ...address, cause: error.code ?? error.message });
  });
  const sweep = setInterval(() => void tidyUp(hub).catch(logError), HOUR);
  const { port } = app.server.address() as AddressInfo;
  if (tls) secureListener(hub).now = { host: address.host, port, fingerprint };
  hub.listener ??= { port, secure: tls !== undefined };
  const stopJobs = startJobs(hub);
  return {
    port,
    async close() {
      if (tls) secureListener(hub).now = undefined;
      clearInterval(sweep);
      await Promise.all([app.close(), stopJobs()]);
    },
  };
}
