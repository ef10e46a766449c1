// One JSON object a line, on standard error. Nothing that a caller sent is ever written.
import { destination, pino } from 'pino';

export const log = pino(
  {
    level: process.env.FOYER_LOG_LEVEL || 'warn',
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  destination({ fd: 2, sync: true }),
);

/** Only these four fields, since a database's error also carries the values of the row. */
export function logError(error: unknown): void {
  const { name, message, stack, code } =
    error instanceof Error
      ? (error as NodeJS.ErrnoException)
      : (new Error(String(error)) as NodeJS.ErrnoException);
  log.error({ error: { name, code, stack } }, message);
}
