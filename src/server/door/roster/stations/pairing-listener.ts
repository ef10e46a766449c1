import { networkInterfaces } from 'node:os';
import { hubCache } from '#server/platform/caches.ts';
import type { Hub } from '#server/platform/hub.ts';

/** Where this process takes TLS connections for a hub. */
export interface SecureListener {
  host: string;
  port: number;
  /** Of its key, if its certificate is self-signed. */
  fingerprint: string | undefined;
}

export const secureListener = hubCache((): { now?: SecureListener } => ({}));

/** What to type on another laptop to reach a self-signed hub. Any other is reached by its name. */
export function pairingAddresses(hub: Hub): string[] {
  const listener = secureListener(hub).now;
  if (!listener?.fingerprint) return [];
  const { host, port } = listener;
  if (!['0.0.0.0', '::'].includes(host))
    return [host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`];
  return Object.values(networkInterfaces())
    .flatMap((cards) => cards ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `${address}:${port}`);
}
