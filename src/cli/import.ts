import { InvalidArgumentError, type Command } from 'commander';
import type { ImportReport } from '#server/door/guest-list/report.ts';
import type { ColumnChoice } from '#server/formats/guest-list/read-guest-list.ts';
import { discardUpload } from '#server/platform/uploads.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import {
  COLUMN_USES,
  describeChange,
  describeWarning,
  isRepeatableUse,
} from '#shared/guest-list.ts';
import { LIMITS } from '#shared/limits.ts';
import { describeRefused, SCANS_FILE_BYTES } from '#shared/scans-file.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { addImportProgrammeCommand } from './import-programme.ts';
import { openFile } from './open-file.ts';
import { answer, t, tell } from './terminal.ts';

interface ImportOptions extends HubOptions {
  dryRun?: boolean;
  column?: ColumnChoice[];
}

export function addImportCommand(program: Command): void {
  const command = program.command('import').description('read a file into the event');
  withEditionOptions(command.command('attendees'))
    .description('import a guest list: CSV, TSV, XLSX or XLS')
    .argument('<file>')
    .option('--dry-run', 'say what would change, and change nothing')
    .option(
      '--column <heading=use>',
      `what a column holds; repeatable. Uses: ${COLUMN_USES.join(', ')}`,
      columnChoice,
    )
    .action(importAttendees);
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
  for (const line of describeRefused(t, report)) tell(`${t('cli.warning')} ${line}`);
  answer(t('network.import.done', { station: report.station, count: report.taken }));
}

function columnChoice(text: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const equals = text.lastIndexOf('=');
  const use = COLUMN_USES.find((known) => known === text.slice(equals + 1));
  if (equals < 1 || !use)
    throw new InvalidArgumentError(`Expected HEADING=USE, with one of: ${COLUMN_USES.join(', ')}.`);
  return [...earlier, { heading: text.slice(0, equals), use }];
}

async function importAttendees(path: string, options: ImportOptions): Promise<void> {
  const { importGuestList, requireImportable, uploadGuestList } =
    await import('#server/door/guest-list/import.ts');
  const { dryRun = false, column: choices = [] } = options;
  const onProgress = process.stderr.isTTY
    ? (done: number): void =>
        void process.stderr.write(done < 1 ? `\r${Math.round(done * 100)}%` : '\r    \r')
    : undefined;

  const file = await openFile(path, LIMITS.guestListBytes);
  const report = await usingEdition(options, async (hub, editionId) => {
    const uploadId = await uploadGuestList(hub, CONSOLE, editionId, file.createReadStream());
    return importGuestList(hub, CONSOLE, editionId, {
      uploadId,
      choices,
      dryRun,
      onProgress,
    }).finally(() => discardUpload(hub, uploadId));
  }).finally(() => file.close());
  requireImportable(report);
  tellAbout(report);
  answerWith(report, dryRun);
}

function tellAbout(report: ImportReport): void {
  const used = report.columns.filter(({ use }) => !isRepeatableUse(use));
  tell(
    t('cli.columns', {
      columns: used
        .map(({ heading, use }) => `${heading} → ${t(`guestList.use.${use}`)}`)
        .join('; '),
    }),
  );
  for (const warning of report.warnings) tell(`${t('cli.warning')} ${describeWarning(t, warning)}`);
  for (const name of report.missing) tell(`${t('cli.warning')} ${t('cli.missing', { name })}`);
  const untold =
    report.warningCount + report.missingCount - report.warnings.length - report.missing.length;
  if (untold > 0) tell(t('app.andMore', { count: untold }));
}

function answerWith(report: ImportReport, dryRun: boolean): void {
  for (const { row, name, changes } of report.updates) {
    answer(
      `${t('guestList.row', { row })} (${name}): ${changes.map((change) => describeChange(t, change)).join('; ')}`,
    );
  }
  const { added, updated, unchanged, missingCount: missing, warningCount: warnings } = report;
  answer(
    t(dryRun ? 'cli.wouldImport' : 'cli.imported', {
      added,
      updated,
      unchanged,
      missing,
      warnings,
    }),
  );
}
