import { Option, type Command } from 'commander';
import { DATE_ORDERS, type ProgrammeImport } from '#shared/programme-import.ts';
import { importFile, tellReading, warn, withFileOptions, type FileOptions } from './import-file.ts';
import { answer, t } from './terminal.ts';

export function addImportProgrammeCommand(parent: Command): void {
  withFileOptions(parent.command('programme'), 'programme')
    .description('import talks: Frab XML or JSON, pretalx, Sessionize, iCalendar or a spreadsheet')
    .option('--timezone <zone>', "for times that name none; default: the site's")
    .addOption(
      new Option('--date-order <order>', 'for dates such as 03/04/2027').choices(DATE_ORDERS),
    )
    .option('--keep-missing', 'do not cancel the talks that the file lacks')
    .action(importTalks);
}

async function importTalks(path: string, options: FileOptions & ProgrammeImport): Promise<void> {
  const { importProgramme } = await import('#server/app/programme/import.ts');
  const report = await importFile('programme', path, options, (hub, editionId, request) =>
    importProgramme(hub, editionId, { ...options, ...request }),
  );
  tellReading('programme', report);
  for (const { kind, subject } of report.warnings)
    warn(t(`programmeImport.warning.${kind}`, { subject }));
  for (const { outcome, title, fields } of report.changes) {
    if (outcome === 'added') continue;
    const what = fields.map((field) => t(`programmeImport.talkField.${field}`)).join(', ');
    answer(`${title}: ${what || t('programmeImport.outcome.cancelled')}`);
  }
  const { added, updated, cancelled, unchanged, rooms, speakers } = report;
  const counts = { added, updated, cancelled, unchanged, rooms, speakers };
  answer(t(options.dryRun ? 'programmeImport.wouldImport' : 'programmeImport.imported', counts));
}
