import { writeFile } from 'node:fs/promises';
import { Refusal } from '#shared/refusal.ts';
import { terminalTranslator } from '#shared/texts/translator.ts';

export const t = terminalTranslator(process.env);

/** A file's own text must not be able to steer the terminal. */
const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** A result, on standard output. */
export function answer(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

/** Progress or a warning, on standard error. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Writes to a file or, given none or `-`, to standard output. */
export async function deliver(bytes: Uint8Array, file: string | undefined): Promise<void> {
  if (file === undefined || file === '-') return void process.stdout.write(bytes);
  await writeFile(file, bytes).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal('error.cannot_write_file', { file, cause: error.code ?? error.message });
  });
}
