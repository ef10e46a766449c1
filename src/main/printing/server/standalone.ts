import { join } from 'node:path';
import { createJobStore, FIRST_JOB_TABLES, type JobStore } from '#main/printing/job-store.ts';
import { openPrintRoom, type PrintRoom } from '#main/printing/print-room.ts';
import type { NamedPrinter } from '#shared/print-settings.ts';
import { openSqlite, statementCache } from '#sqlite/open.ts';
import { startPrintServer, type PrintServer } from './print-server.ts';
import { ensureToken } from './token.ts';

/** Append only. A released migration is never edited. */
const MIGRATIONS = [FIRST_JOB_TABLES];

interface Options {
  dataFolder: string;
  printers: NamedPrinter[];
  host: string;
  port: number;
  origins: string[];
}

/** A print server with no desk around it. */
export async function startStandaloneServer({
  dataFolder,
  printers,
  origins,
  ...address
}: Options): Promise<PrintServer & { token: string }> {
  const token = ensureToken(dataFolder);
  let printing: { room: PrintRoom; jobs: JobStore };
  const server = await startPrintServer({
    ...address,
    token,
    origins: () => origins,
    printing: () => printing,
  });
  try {
    // The queue is named after the port and opened once that is ours, so two servers never share one.
    const sqlite = openSqlite(join(dataFolder, `print-server-${server.port}.db`), MIGRATIONS);
    const jobs = createJobStore(statementCache(sqlite));
    printing = { jobs, room: openPrintRoom({ jobs, printers }) };
    return {
      token,
      port: server.port,
      async close() {
        await server.close();
        await printing.room.stop();
        sqlite.close();
      },
    };
  } catch (error) {
    await server.close();
    throw error;
  }
}
