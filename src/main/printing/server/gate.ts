import { timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sha256Hex } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';

export interface Admittance {
  token: string;
  /** The web pages that may call. A program sends no origin, and needs only the token. */
  origins(): string[];
}

/** A name that somebody else's DNS could point at this computer is none of ours. */
function isOurHost(header: string | undefined): boolean {
  const name = URL.parse(`http://${header}`)?.hostname.replace(/^\[|\]$/g, '') ?? '';
  const own = hostname().toLowerCase();
  return isIP(name) !== 0 || ['localhost', own, `${own}.local`].includes(name);
}

const digest = (token: string): Buffer => Buffer.from(sha256Hex(token));

/** Runs before a body is read. It answers a browser's preflight itself. */
export async function admit(
  { token, origins }: Admittance,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const { host, origin, authorization = '' } = request.headers;
  if (!isOurHost(host) || (origin !== undefined && !origins().includes(origin)))
    throw new Refusal('error.print_access_denied');
  reply.headers({
    'cache-control': 'no-store',
    vary: 'origin',
    ...(origin && { 'access-control-allow-origin': origin }),
  });

  if (request.method === 'OPTIONS') {
    await reply
      .code(204)
      .headers({
        'access-control-allow-headers': 'authorization, content-type',
        'access-control-allow-private-network': 'true',
        'access-control-max-age': '600',
      })
      .send();
  } else if (!timingSafeEqual(digest(authorization), digest(`Bearer ${token}`))) {
    throw new Refusal('error.print_access_denied');
  }
}
