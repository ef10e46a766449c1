// A CUPS server of the test's own, on loopback, with all its files in a scratch folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { freePort } from './network.ts';

export async function startCups() {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-cups-'));
  // Under root, CUPS runs its filters as the user lp, who must be able to get in.
  chmodSync(folder, 0o755);
  const server = `127.0.0.1:${await freePort()}`;
  const socket = join(folder, 'cups.sock');
  const write = (name: string, lines: string[]) => {
    writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
    return join(folder, name);
  };
  const folders = ['ServerRoot', 'RequestRoot', 'CacheDir', 'StateDir', 'TempDir'].map((name) => {
    mkdirSync(join(folder, name));
    chmodSync(join(folder, name), name === 'TempDir' ? 0o1777 : 0o755);
    return `${name} ${join(folder, name)}`;
  });
  const files = ['ErrorLog', 'AccessLog', 'PageLog', 'Printcap'].map(
    (name) => `${name} ${join(folder, name)}`,
  );
  const settings = write('cupsd.conf', [
    `Listen ${server}`,
    `Listen ${socket}`,
    'Browsing Off',
    'DefaultAuthType None',
    'WebInterface No',
    '<Location />\nOrder allow,deny\nAllow all\n</Location>',
    '<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>',
  ]);
  const cupsd = spawn(
    '/usr/sbin/cupsd',
    ['-f', '-c', settings, '-s', write('cups-files.conf', [...folders, ...files])],
    { stdio: 'ignore' },
  );
  const exited = once(cupsd, 'exit');
  const env = {
    ...process.env,
    CUPS_SERVER: server,
    LC_ALL: 'C',
    PATH: `${process.env.PATH}:/usr/sbin`,
  };
  const run = async (program: string, ...words: string[]) =>
    (await promisify(execFile)(program, words, { env })).stdout;
  async function stop() {
    cupsd.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  await vi.waitUntil(
    async () => (await run('lpstat', '-r').catch(() => '')).includes('is running'),
    20_000,
  );

  let queues = 0;
  return {
    server,
    socket,
    run,
    stop,
    /** The unfinished jobs of a queue. Given its name, lpstat would miss them for the accent in it. */
    async jobsIn(queue: string) {
      const lines = (await run('lpstat', '-o')).split('\n');
      return lines.filter((line) => line.startsWith(`${encodeURIComponent(queue)}-`));
    },
    /** A new queue for the printer on this loopback port. */
    async addQueue(port: number, ...options: string[]) {
      const name = `Desk-${(queues += 1)}-è`;
      await run(
        'lpadmin',
        '-p',
        name,
        '-E',
        '-v',
        `socket://127.0.0.1:${port}/?snmp=false`,
        ...options,
      );
      return name;
    },
    /** The driver for Zebra printers that comes with CUPS. */
    async zebraDriver() {
      await run('ppdc', '-d', join(folder, 'ppd'), '/usr/share/cups/drv/sample.drv');
      return join(folder, 'ppd/zebra.ppd');
    },
  };
}
