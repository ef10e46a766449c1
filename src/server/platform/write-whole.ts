import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '#shared/refusal.ts';

export type Content = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Says which file could not be written, for a failure of the system. Any other is passed on. */
export function cannotWrite(file: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return syscall ? new Refusal('error.cannot_write_file', { file, cause: code ?? '' }) : error;
}

/** The file appears whole, for its owner's eyes alone, or whatever was there stays as it was. */
export async function writeWhole(file: string, content: Content): Promise<void> {
  const target = await realpath(file).catch(() => file);
  // A printer's port or a pipe is written to, not replaced.
  const isDevice = (await stat(target).catch(() => null))?.isFile() === false;
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const options = { mode: 0o600, flush: !isDevice };
    await pipeline(content, createWriteStream(isDevice ? file : partial, options));
    if (!isDevice) await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => null);
    throw cannotWrite(file, error);
  }
}
