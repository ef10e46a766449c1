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
