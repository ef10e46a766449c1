import type { PrintServer } from '#main/printing/server/print-server.ts';
import { ensureToken } from '#main/printing/server/token.ts';
import type { Station } from '#main/station/station.ts';
import type { PrintServerStatus } from '#shared/ipc/print-calls.ts';
import { toOutcome } from '#shared/refusal.ts';

/** The print server behind the switch on the settings page. It shares the station's own queues. */
export interface HostedPrintServer {
  status(): PrintServerStatus;
  /** Starts, stops or moves the server, as the station's settings now say. */
  follow(station: Station): Promise<void>;
  close(): Promise<void>;
}

interface Options {
  dataFolder: string;
  hubOrigins(): string[];
  onChange(): void;
}

export function hostPrintServer({ dataFolder, hubOrigins, onChange }: Options): HostedPrintServer {
  let status: PrintServerStatus = { state: 'off' };
  let running: { server: PrintServer; address: string } | undefined;
  let lastChange = Promise.resolve();

  async function stop(): Promise<void> {
    await running?.server.close();
    running = undefined;
    status = { state: 'off' };
  }

  async function follow(station: Station): Promise<void> {
    const { enabled, port, onNetwork } = station.printing().server;
    const host = onNetwork ? '0.0.0.0' : '127.0.0.1';
    const address = `${host}:${port}`;
    if (enabled && running?.address === address) return;
    await stop();
    if (!enabled) return;
    const started = await toOutcome(async () => {
      const { startPrintServer } = await import('#main/printing/server/print-server.ts');
      const token = ensureToken(dataFolder);
      const origins = (): string[] => [...hubOrigins(), ...station.printing().server.origins];
      running = {
        address,
        server: await startPrintServer({
          host,
          port,
          token,
          origins,
          printing: () => station,
          onChange,
        }),
      };
      return token;
    });
    status = started.ok
      ? { state: 'on', port, token: started.value }
      : { state: 'failed', why: started };
  }

  return {
    status: () => status,
    follow: (station) => (lastChange = lastChange.then(() => follow(station)).then(onChange)),
    close: () => (lastChange = lastChange.then(stop)),
  };
}
