import { open, type FileHandle } from 'node:fs/promises';
import { tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

export async function openFile(path: string, maxBytes: number): Promise<FileHandle> {
  const unreadable = (cause: string): Refusal =>
    new Refusal('error.cannot_read_file', { file: path, cause });
  const file = await open(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT'
      ? new Refusal('error.no_such_file', { file: path })
      : unreadable(error.code ?? '');
  });
  const stats = await file.stat();
  if (!stats.isDirectory() && stats.size <= maxBytes) return file;
  await file.close();
  throw stats.isDirectory() ? unreadable('EISDIR') : tooLarge(maxBytes);
}
