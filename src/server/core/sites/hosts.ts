import { hostname, networkInterfaces } from 'node:os';
import { LIMITS } from '#shared/limits.ts';
import { isLoopback } from '#shared/network.ts';

/** `host` or `host:port`, in lower case, from that or a whole URL; null if it is neither. */
export function hostOf(address: string): string | null {
  if (address.length > LIMITS.host) return null;
  const url = URL.parse(address.includes('://') ? address.trim() : `http://${address.trim()}`);
  return url?.host ? url.host : null;
}

export const withoutPort = (host: string): string => host.replace(/:\d+$/, '');

/** Whether a host is this computer, by loopback, by name or by one of its network addresses. */
export function isThisMachine(host: string): boolean {
  const name = withoutPort(host);
  if (isLoopback(name) || name.replace(/\.local$/, '') === hostname().toLowerCase()) return true;
  return Object.values(networkInterfaces())
    .flat()
    .some((card) => card?.address === name.replace(/^\[|\]$/g, ''));
}
