import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './folders.ts';

/** A serial scanner, as a pair of pseudo-terminals. It starts unplugged. */
export function fakeSerialScanner() {
  const folder = scratchFolder();
  const [path, farEnd] = [join(folder, 'port'), join(folder, 'scanner')];
  let pull: (() => Promise<unknown>) | undefined;
  async function unplug() {
    await pull?.();
    pull = undefined;
  }
  onTestFinished(unplug);
  return {
    path,
    unplug,
    async plugIn() {
      const socat = spawn(
        'socat',
        [path, farEnd].map((link) => `pty,raw,echo=0,link=${link}`),
      );
      const exited = once(socat, 'exit');
      pull = () => (socat.kill(), exited);
      await expect.poll(() => existsSync(path) && existsSync(farEnd)).toBe(true);
    },
    send: (bytes: string | Buffer) => writeFile(farEnd, bytes),
  };
}
