import { join } from 'node:path';
import { defaultDataFolder } from '#main/data-folder.ts';
import { readToken } from '#main/printing/server/token.ts';
import { pair, type Credential } from '#main/station/hub-client.ts';
import { plainLink } from '#main/station/hub-link.ts';
import { openStation, type Station } from '#main/station/station.ts';
import type { NewEvent } from '#shared/inputs.ts';
import { homePrinter, type PrintSettings } from '#shared/print-settings.ts';
import { Refusal } from '#shared/refusal.ts';
import { startEmbeddedHub, type EmbeddedHub } from './embedded-hub.ts';
import { hostPrintServer, type HostedPrintServer } from './hosted-print-server.ts';
import type { LaunchOptions } from './launch-options.ts';
import { openSettings, type Settings } from './settings.ts';

/** One data folder at work: its hub, and the station paired with it. */
export interface Workspace {
  hub: EmbeddedHub;
  settings: Settings;
  /** Undefined until the hub has an event. */
  station(): Station | undefined;
  printServer: HostedPrintServer;
  /** Saves the settings and puts them to work. */
  savePrinting: (printing: PrintSettings) => Promise<void>;
  createEvent(event: NewEvent): Promise<void>;
  close(): Promise<void>;
}

export async function openWorkspace(
  options: LaunchOptions,
  onChange: () => void,
): Promise<Workspace> {
  const settings = openSettings(options.data);
  rememberPrinter(settings, options);
  const hub = await startEmbeddedHub(
    {
      dataFolder: options.data,
      databaseUrl: options.databaseUrl,
      demo: options.demo,
      port: settings.store.get('hubPort') ?? 0,
    },
    (port) => settings.store.set('hubPort', port),
  );
  const hubOrigin = (): string => `http://${hub.address()}`;
  const kind = options.kiosk ? 'kiosk' : 'desk';
  const open = (credential: Credential): Promise<Station> =>
    openStation({
      file: join(options.data, 'station.db'),
      credential,
      link: plainLink(hubOrigin),
      printing: settings.printing(),
      localToken: () => readToken(options.data) || readToken(defaultDataFolder()),
      onChange,
    });

  /** The station as it was last paired, if that is still what is wanted and the hub still knows it. */
  async function resume(credential: Credential): Promise<Station | undefined> {
    const station = await open(credential).catch((error: unknown) => {
      if (isUnknownToHub(error)) return undefined;
      throw error;
    });
    if (!station) return undefined;
    const forgotten = isUnknownToHub(await station.sync.nextRound());
    const isWanted =
      credential.kind === kind &&
      (options.edition ?? credential.editionId) === credential.editionId;
    if (isWanted && !forgotten) return station;
    // Scans go up under the name of the station that made them.
    await (forgotten ? station.close() : station.drain().finally(station.close));
    return undefined;
  }

  async function connect(): Promise<Station> {
    const known = settings.credential();
    const resumed = known && (await resume(known));
    if (resumed) return resumed;
    const code = await hub.send('createPairingCode', { kind, editionId: options.edition });
    const credential = await pair(plainLink(hubOrigin), code);
    settings.saveCredential(credential);
    return open(credential);
  }

  const printServer = hostPrintServer({
    dataFolder: options.data,
    hubOrigins: () => [hubOrigin(), hubOrigin().replace('127.0.0.1', 'localhost')],
    onChange,
  });
  let station: Station | undefined;
  try {
    // A kiosk has nobody to create an event, so on an empty folder pairing refuses it.
    if (hub.contents !== 'nothing' || options.kiosk) station = await connect();
  } catch (error) {
    await hub.stop();
    throw error;
  }

  if (station) await printServer.follow(station);

  return {
    hub,
    settings,
    station: () => station,
    printServer,
    async savePrinting(printing) {
      settings.savePrinting(printing);
      station?.usePrinting(printing);
      if (station) await printServer.follow(station);
    },
    async createEvent(event) {
      await hub.send('createEvent', event);
      station = await connect();
    },
    async close() {
      await printServer.close();
      await station?.close();
      await hub.stop();
    },
  };
}

const isUnknownToHub = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'error.token_error';

function rememberPrinter(
  settings: Settings,
  { printer: address, printerLanguage: language }: LaunchOptions,
): void {
  if (!address && !language) return;
  const saved = settings.printing();
  const home = homePrinter(saved.printers, undefined);
  const changed = {
    ...home,
    address: address ?? home.address,
    language: language ?? home.language,
  };
  const others = saved.printers.filter(
    (printer) => printer !== home && printer.address !== changed.address,
  );
  settings.savePrinting({ ...saved, printers: [changed, ...others] });
}
