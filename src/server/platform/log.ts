// One JSON object a line, on standard error. No header, address or body is ever written.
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
  if (!(error instanceof Error)) return log.error(String(error));
  const { name, message, stack, code }: NodeJS.ErrnoException = error;
  log.error({ error: { name, code, stack } }, message);
}
