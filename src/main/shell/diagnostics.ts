import { readFile, writeFile } from 'node:fs/promises';
import { release, totalmem } from 'node:os';
import { app, dialog } from 'electron';
import { outlineOf } from '#main/log-outline.ts';
import { printStatusOf } from '#main/station/printing.ts';
import { factsOf } from '#main/station/readiness.ts';
import { stampOf } from '#shared/backup.ts';
import { parsePrinterAddress } from '#shared/printer-address.ts';
import type { Desktop } from './desktop.ts';
import { logFile } from './log-file.ts';
import { unsentRecords } from './unsent-records.ts';

/** Versions, states and counts, each named here: no name, address, code or message. */
async function diagnosticsOf(desktop: Desktop): Promise<object> {
  const { mode, joinedTo, hubTrouble } = desktop.state();
  const { settings, station: stationIfAny } = desktop.workspace();
  const station = stationIfAny();
  const { electron, chrome, node } = process.versions;
  return {
    foyer: app.getVersion(),
    versions: { electron, chrome, node },
    system: {
      platform: process.platform,
      arch: process.arch,
      release: release(),
      memory: totalmem(),
    },
    mode,
    hub: { joined: joinedTo !== null, trouble: hubTrouble?.code ?? null },
    station: station && { ...(await factsOf(station)), ...unsentRecords(station) },
    printers: settings.printing().printers.map(({ address, language, dpi, spare }) => ({
      transport: parsePrinterAddress(address)?.transport,
      language,
      dpi,
      spare,
    })),
    printerStates: station && printStatusOf(station).printers.map(({ state }) => state),
    log: outlineOf(await readFile(logFile(), 'utf8').catch(() => '')),
  };
}

export async function saveDiagnostics(desktop: Desktop): Promise<void> {
  const defaultPath = `foyer-diagnostics-${stampOf(Date.now())}.json`;
  const { canceled, filePath } = await dialog.showSaveDialog({ defaultPath });
  if (!canceled) await writeFile(filePath, JSON.stringify(await diagnosticsOf(desktop), null, 2));
}
