import { Option, type Command } from 'commander';
import { discardUpload } from '#server/platform/uploads.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { DATE_ORDERS, PROGRAMME_LIMITS, type ProgrammeImport } from '#shared/programme-import.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { openFile } from './open-file.ts';
import { answer, t, tell } from './terminal.ts';

type Options = HubOptions & Partial<Omit<ProgrammeImport, 'uploadId'>>;

export function addImportProgrammeCommand(parent: Command): void {
  withEditionOptions(parent.command('programme'))
    .description('import talks: Frab XML or JSON, pretalx, Sessionize, iCalendar or a spreadsheet')
    .argument('<file>')
    .option('--dry-run', 'say what would change, and change nothing')
    .option('--timezone <zone>', "for times that name none; default: the site's")
    .addOption(
      new Option('--date-order <order>', 'for dates such as 03/04/2027').choices(DATE_ORDERS),
    )
    .option('--keep-missing', 'do not cancel the talks that the file lacks')
    .action(importFile);
}

async function importFile(path: string, options: Options): Promise<void> {
  const { importProgramme, uploadProgramme } = await import('#server/app/programme/import.ts');
  const { dryRun = false } = options;
  const file = await openFile(path, PROGRAMME_LIMITS.fileBytes);
  const { changes, warnings, ...counts } = await usingEdition(options, async (hub, editionId) => {
    const uploadId = await uploadProgramme(hub, CONSOLE, editionId, file.createReadStream());
    return importProgramme(hub, CONSOLE, editionId, { ...options, uploadId, dryRun }).finally(() =>
      discardUpload(hub, uploadId),
    );
  }).finally(() => file.close());

  for (const { kind, subject } of warnings)
    tell(`${t('cli.warning')} ${t(`programmeImport.warning.${kind}`, { subject })}`);
  for (const { outcome, title, fields } of changes) {
    if (outcome === 'added') continue;
    const what = fields.map((field) => t(`programmeImport.talkField.${field}`)).join(', ');
    answer(`${title}: ${what || t('programmeImport.outcome.cancelled')}`);
  }
  answer(t(dryRun ? 'programmeImport.wouldImport' : 'programmeImport.imported', counts));
}
