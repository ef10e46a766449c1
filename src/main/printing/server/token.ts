import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newTicketCode } from '#shared/codes.ts';

const fileIn = (dataFolder: string): string => join(dataFolder, 'print-server.token');

/** Empty if no print server has run on this data folder. */
export function readToken(dataFolder: string): string {
  try {
    return readFileSync(fileIn(dataFolder), 'utf8').trim();
  } catch {
    return '';
  }
}

/** Made once for a data folder, from characters that are easy to read out and type. */
export function ensureToken(dataFolder: string): string {
  const known = process.env.FOYER_PRINT_TOKEN || readToken(dataFolder);
  if (known) return known;
  const token = newTicketCode();
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  writeFileSync(fileIn(dataFolder), `${token}\n`, { mode: 0o600 });
  return token;
}
