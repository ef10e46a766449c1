import { createClient, type Client } from 'graphql-ws';
import type { Tokens } from '#renderer/domain/tokens.ts';
import { SECOND } from '#shared/time.ts';

const KEEP_ALIVE = 10 * SECOND;
const PONG_TIMEOUT = 5 * SECOND;
const RETRIES = 5;

export function createSocket(url: string, tokens: Tokens): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    url,
    // A function, so that each reconnection presents the latest token.
    connectionParams: () => ({ jwt: tokens.access() }),
    keepAlive: KEEP_ALIVE,
    retryAttempts: RETRIES,
    // Left alone, it would not retry a connection that never opened.
    shouldRetry: () => true,
    on: {
      // Pinging notices nothing by itself: a link that has gone quiet must be ended from here.
      ping(received) {
        if (!received) pongTimer = setTimeout(() => socket.terminate(), PONG_TIMEOUT);
      },
      pong: () => clearTimeout(pongTimer),
      closed: () => clearTimeout(pongTimer),
    },
  });
  return socket;
}
