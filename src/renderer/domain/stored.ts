import type { z } from 'zod';

/** A value in local storage; undefined if it is missing or is not what the schema describes. */
export function readStored<T>(key: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: unknown): void {
  if (value === null) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
}

/** For a copy that the app can do without, should the storage be full. */
export function keepIfRoom(key: string, value: unknown): void {
  try {
    writeStored(key, value);
  } catch {
    localStorage.removeItem(key);
  }
}
