import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

export const isCheckout = existsSync(join(root, 'src'));

/** Where the launcher keeps the Node and the Electron that it fetches. */
export const cacheFolder =
  process.env.FOYER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'foyer');

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  const name = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}
