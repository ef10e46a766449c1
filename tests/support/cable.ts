import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { listen } from './network.ts';

/** Carries bytes, TLS included, to a port on loopback, until it is cut or left hanging. */
export async function cableTo(port: number) {
  const sockets = new Set<Socket>();
  let condition: 'fine' | 'cut' | 'hanging' = 'fine';
  const server = createServer((near) => {
    sockets.add(near.on('error', () => near.destroy()));
    if (condition === 'cut') near.destroy();
    if (condition !== 'fine') return;
    const far = connect(port, '127.0.0.1');
    far.on('error', () => near.destroy());
    near.on('close', () => far.destroy());
    near.pipe(far).pipe(near);
  });
  function become(next: typeof condition) {
    condition = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    become('cut');
    server.close();
  });
  return { address: `127.0.0.1:${await listen(server)}`, become };
}
