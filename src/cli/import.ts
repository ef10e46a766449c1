import type { Command } from 'commander';
import type { ImportReport } from '#server/door/guest-list/import.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { describeChange, describeWarning, isAboutOurCodes } from '#shared/guest-list.ts';
import { describePlace } from '#shared/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { describeTrouble, SCANS_FILE_BYTES } from '#shared/scans-file.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { importFile, tellReading, warn, withFileOptions, type FileOptions } from './import-file.ts';
import { addImportProgrammeCommand } from './import-programme.ts';
import { openFile } from './open-file.ts';
import { answer, t, tell } from './terminal.ts';

export function addImportCommand(program: Command): void {
  const command = program.command('import').description('read a file into the event');
  withFileOptions(command.command('attendees'), 'guests')
    .description('import a guest list: CSV, TSV, XLSX or XLS')
    .action(importAttendees);
  withEditionOptions(command.command('undo'))
    .description('take back the latest import of guests, unless one of its tickets was scanned')
    .action(undoLatest);
  addImportProgrammeCommand(command);
  withEditionOptions(command.command('scans'))
    .description('import the records that a station exported')
    .argument('<file>')
    .action(importScansFile);
}

async function importScansFile(path: string, options: HubOptions): Promise<void> {
  const { importScans } = await import('#server/door/roster/stations/scans-import.ts');
  const file = await openFile(path, SCANS_FILE_BYTES);
  const report = await usingEdition(options, (hub, editionId) =>
    importScans(hub, CONSOLE, editionId, file.createReadStream()),
  ).finally(() => file.close());
  for (const line of describeTrouble(t, report)) warn(line);
  answer(t('network.import.done', { station: report.station, count: report.taken }));
}

async function undoLatest(options: HubOptions): Promise<void> {
  const { lastImport, undoImport } = await import('#server/door/guest-list/undo.ts');
  const { audited } = await import('#server/core/audit/log.ts');
  const { added, updated } = await usingEdition(options, async (hub, editionId) => {
    const latest = await lastImport(hub, editionId);
    if (!latest) throw new Refusal('error.no_import_to_undo');
    return audited(hub, CONSOLE, { editionId, action: 'undoImport' }, (writing) =>
      undoImport(writing, editionId, latest.id),
    );
  });
  answer(t('guestList.undo.done', { added, updated }));
}

async function importAttendees(path: string, options: FileOptions): Promise<void> {
  const { importGuestList, requireRows } = await import('#server/door/guest-list/import.ts');
  const onProgress = process.stderr.isTTY
    ? (done: number): void =>
        void process.stderr.write(done < 1 ? `\r${Math.round(done * 100)}%` : '\r    \r')
    : undefined;
  const report = await importFile('guests', path, options, (hub, editionId, request) =>
    importGuestList(hub, editionId, request, onProgress),
  );
  requireRows(report);
  tellAbout(report);
  for (const update of report.updates) {
    const changes = update.changes.map((change) => describeChange(t, change)).join('; ');
    answer(describePlace(t, update, `${update.name}: ${changes}`));
  }
  const { added, updated, unchanged, missingCount: missing, warningCount: warnings } = report;
  const counts = { added, updated, unchanged, missing, warnings };
  answer(t(options.dryRun ? 'cli.wouldImport' : 'cli.imported', counts));
}

function tellAbout(report: ImportReport): void {
  const { first = [], rest = [] } = Object.groupBy(report.warnings, (warning) =>
    isAboutOurCodes(warning) ? 'first' : 'rest',
  );
  for (const warning of first) {
    const remedy = warning.kind === 'possible-code' ? ` --column "${warning.value}=code"` : '';
    warn(describeWarning(t, warning) + remedy);
  }
  tellReading('guests', report);
  for (const warning of rest) warn(describeWarning(t, warning));
  for (const name of report.missing) warn(t('cli.missing', { name }));
  const untold =
    report.warningCount + report.missingCount - report.warnings.length - report.missing.length;
  if (untold > 0) tell(t('app.andMore', { count: untold }));
}
