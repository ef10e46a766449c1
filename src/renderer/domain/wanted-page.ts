// The page that a link was for, while its reader signs in. It is stored, since signing in may take a
// reload, or a second tab for a recovered password.
import { z } from 'zod';
import { HOUR } from '#shared/time.ts';
import { STORAGE_KEYS } from './storage-keys.ts';
import { keepIfRoom, readStored, writeStored } from './stored.ts';

const KEY = STORAGE_KEYS.wantedPage;
const schema = z.object({ address: z.string().regex(/^\/\w/), at: z.number() });

/** Where this tab was opened. Nothing once someone has signed out of it on purpose. */
let arrival: string | undefined;

export const noteArrival = (address?: string): void => void (arrival = address);

/** For when the sign-in page takes the place of the page that the tab was opened on. */
export function wantArrival(): void {
  if (arrival) keepIfRoom(KEY, { address: arrival, at: Date.now() });
}

export function wantedPage(): string | undefined {
  const wanted = readStored(KEY, schema);
  return wanted && Date.now() - wanted.at < HOUR ? wanted.address : undefined;
}

export const forgetWantedPage = (): void => writeStored(KEY, null);
