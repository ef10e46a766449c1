import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pair, type Credential } from '#main/station/hub-client.ts';
import { plainLink } from '#main/station/hub-link.ts';
import { createPairingCode } from '#server/features/stations/pairing.ts';
import { openHub } from '#server/platform/hub.ts';
import { CONSOLE } from '#server/platform/viewer.ts';

export const FOYER = join(import.meta.dirname, '../bin/foyer.js');

export interface Served extends AsyncDisposable {
  origin: string;
  pid: number;
}

/** Runs a Node program whose first line of output ends with its address. */
export async function startServer(...args: string[]): Promise<Served> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
  return {
    origin: line.slice(line.indexOf('http')),
    pid: child.pid!,
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}

export const serveFolder = (data: string): Promise<Served> =>
  startServer(FOYER, 'serve', '--port', '0', '--data', data);

export async function pairDesks(
  data: string,
  origin: string,
  count: number,
): Promise<Credential[]> {
  const hub = await openHub({ dataFolder: data });
  const desks: Credential[] = [];
  while (desks.length < count) {
    const code = await createPairingCode(hub, CONSOLE, 1, 'desk');
    desks.push(
      await pair(
        plainLink(() => origin),
        code,
      ),
    );
  }
  await hub.close();
  return desks;
}
