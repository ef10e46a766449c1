// Requests to a source. Its token goes to one origin, whatever a redirect or a link in a reply says.
import { setTimeout as wait } from 'node:timers/promises';
import type { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { isSafeAddress } from '#shared/sources.ts';
import { MINUTE, retryAfter, SECOND } from '#shared/time.ts';

const PATIENCE = MINUTE;
const MOST_HOPS = 5;
const MOST_REPLY_BYTES = 20_000_000;
/** A longer wait ends the read. */
const LONGEST_WAIT = 70 * SECOND;

export interface Remote {
  /** Addresses are resolved against it. */
  base: URL;
  headers: Record<string, string>;
  /** Between two requests, to stay within the platform's limit. */
  gapMs: number;
  /** A file may be served from somewhere else, which is then sent no token. */
  mayMove?: true;
  stop?: AbortSignal;
}

/** It is a refusal like any other to whoever does not care how long to stay away. */
export class TooFast extends Refusal {
  readonly waitMs: number;
  constructor(waitMs: number) {
    super('error.source_too_fast');
    this.waitMs = waitMs;
  }
}

const unreachable = (): never => {
  throw new Refusal('error.source_unreachable');
};

/** Resolves for a success, and for the statuses that are `expected`. */
export async function request(
  remote: Remote,
  address: string,
  body?: object,
  expected: number[] = [],
): Promise<Response> {
  const { base, stop } = remote;
  let url = new URL(address, base);
  for (let hop = 0; hop < MOST_HOPS; hop += 1) {
    const isOwn = url.origin === base.origin;
    if (!isOwn && !(remote.mayMove && isSafeAddress(url.href) && url.protocol === base.protocol))
      throw new Refusal('error.source_elsewhere', { host: url.host });
    if (remote.gapMs > 0) await wait(remote.gapMs);
    const response = await fetch(url, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: {
        ...(isOwn && remote.headers),
        ...(body && { 'content-type': 'application/json' }),
      },
      redirect: 'manual',
      signal: AbortSignal.any([AbortSignal.timeout(PATIENCE), ...(stop ? [stop] : [])]),
    }).catch(unreachable);
    const { status, headers } = response;
    const isPage = headers.get('content-type')?.startsWith('text/html');
    if ((response.ok || expected.includes(status)) && !isPage) return response;
    await response.body?.cancel().catch(() => {});

    const next = URL.parse(headers.get('location') ?? '', url);
    if (status >= 300 && status < 400 && next) url = next;
    else if (status === 429) {
      const waitMs = retryAfter(headers.get('retry-after'), Date.now()) ?? 2 * MINUTE;
      if (waitMs > LONGEST_WAIT) throw new TooFast(waitMs);
      await wait(waitMs, null, { signal: stop }).catch(unreachable);
    } else if (status === 401 || status === 403) throw new Refusal('error.source_token');
    else
      throw response.ok
        ? new Refusal('error.source_page')
        : new Refusal('error.source_status', { status });
  }
  throw new TooFast(2 * MINUTE);
}

export async function* bodyOf({ body }: Response): AsyncGenerator<Buffer> {
  try {
    for await (const part of body ?? []) yield Buffer.from(part);
  } catch {
    unreachable();
  }
}

export async function jsonOf<Shape>(response: Response, schema: z.ZodType<Shape>): Promise<Shape> {
  const parts = [];
  let size = 0;
  for await (const part of bodyOf(response)) {
    size += part.length;
    if (size > MOST_REPLY_BYTES) throw new Refusal('error.source_unreadable');
    parts.push(part);
  }
  try {
    return schema.parse(JSON.parse(Buffer.concat(parts).toString()));
  } catch {
    throw new Refusal('error.source_unreadable');
  }
}

/** Refuses a list whose pages lead in a circle. */
export function pageGuard(): (next: string) => string {
  const seen = new Set<string>();
  return (next) => {
    if (seen.has(next)) throw new Refusal('error.source_partial');
    seen.add(next);
    return next;
  };
}
