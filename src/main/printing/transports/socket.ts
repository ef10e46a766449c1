import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Link } from '#main/printing/link.ts';
import { SECOND } from '#shared/time.ts';

const CONNECT_TIMEOUT = 3 * SECOND;
const WRITE_TIMEOUT = 15 * SECOND;
/** Not every printer closes its side when we close ours. */
const CLOSE_TIMEOUT = 2 * SECOND;
const LONGEST_REPLY = 4096;

/** A raw socket, as on port 9100. Printers serve one client at a time, so it is never kept open. */
export async function openSocket(
  address: { host: string; port: number },
  signal?: AbortSignal,
): Promise<Link> {
  const socket = connect({ host: address.host, port: address.port, noDelay: true });
  let failure: Error | undefined;
  let received = Buffer.alloc(0);
  socket.on('error', (error) => (failure ??= error));
  // Always read: closing with a reply unread resets the link and can cut a job short.
  socket.on(
    'data',
    (bytes: Buffer) => (received = Buffer.concat([received, bytes]).subarray(-LONGEST_REPLY)),
  );
  const abort = (): void => void socket.destroy(new Error('The connection was given up'));
  signal?.addEventListener('abort', abort, { once: true });
  socket.once('close', () => signal?.removeEventListener('abort', abort));

  await within(socket, CONNECT_TIMEOUT, once(socket, 'connect'));

  /** Resolves when `done` holds, the printer closes the link, or the time is up. */
  function until(done: () => boolean, waitMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(settle, waitMs);
      function settle(): void {
        clearTimeout(timer);
        socket.off('data', check).off('close', check);
        if (failure) reject(failure);
        else resolve();
      }
      function check(): void {
        if (socket.destroyed || done()) settle();
      }
      socket.on('data', check).on('close', check);
      check();
    });
  }

  const write = (bytes: Uint8Array): Promise<void> =>
    within(
      socket,
      WRITE_TIMEOUT,
      new Promise((resolve, reject) => {
        socket.write(bytes, (error) =>
          error || socket.destroyed ? reject(error ?? new Error('The link broke')) : resolve(),
        );
      }),
    );

  return {
    write,
    async ask(question, isWhole, waitMs) {
      received = Buffer.alloc(0);
      await write(question);
      await until(() => isWhole(received), waitMs);
      return received;
    },
    finish() {
      socket.end();
      return until(() => false, CLOSE_TIMEOUT);
    },
    drop: () => void socket.destroy(),
  };
}

async function within<T>(socket: Socket, ms: number, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => socket.destroy(new Error('The printer took too long')), ms);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}
