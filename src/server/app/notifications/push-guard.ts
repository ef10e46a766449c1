// A push endpoint is an address that a user supplied, and the hub calls it from inside its network.
import { BlockList, isIP } from 'node:net';

function listOf(family: 'ipv4' | 'ipv6', subnets: string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = '', bits] = subnet.split('/');
    list.addSubnet(address, Number(bits), family);
  }
  return list;
}

// prettier-ignore
const SPECIAL_V4 = listOf('ipv4', [
  '0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12',
  '192.0.0.0/24', '192.0.2.0/24', '192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15',
  '198.51.100.0/24', '203.0.113.0/24', '224.0.0.0/3',
]);
const GLOBAL_V6 = listOf('ipv6', ['2000::/3']);
/** Tunnels, which can wrap a private IPv4 address, and the ranges kept for documents. */
const SPECIAL_V6 = listOf('ipv6', ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20']);

export function isPublicAddress(address: string): boolean {
  const family = isIP(address);
  if (family === 4) return !SPECIAL_V4.check(address, 'ipv4');
  return family === 6 && GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
}

/** HTTPS, to a name. A bare address would be dialled with no look-up, and so with no check. */
export function isPushEndpoint(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'https:' || url.username || url.password) return false;
  const host = url.hostname.replace(/\.$/, '');
  const isName = /^[\w-]+(\.[\w-]+)+$/.test(host) && !isIP(host);
  return isName && !/\.(localhost|local|internal)$/.test(host);
}
