import { extname } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import { exportScans } from '#server/door/roster/check-in/export.ts';
import { exportProgramme } from '#server/app/programme/export.ts';
import { exportAttendees } from '#server/office/attendees/export.ts';
import {
  CSV_SEPARATORS,
  EXPORT_FORMATS,
  type CsvSeparator,
  type ExportFormat,
} from '#shared/export.ts';
import { exportAttendance } from '#server/door/attendance/exports.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { deliver } from './output.ts';

const TABLES = {
  attendees: exportAttendees,
  programme: exportProgramme,
  scans: exportScans,
  attendance: exportAttendance,
};

interface ExportOptions extends HubOptions {
  format?: ExportFormat;
  out?: string;
  separator: CsvSeparator;
}

export function addExportCommand(program: Command): void {
  withEditionOptions(program.command('export'))
    .description('write a table of the event')
    .addArgument(new Argument('<table>').choices(Object.keys(TABLES)))
    .addOption(
      new Option('--format <format>', "default: the --out file's ending, else json").choices(
        EXPORT_FORMATS,
      ),
    )
    .addOption(new Option('--separator <sign>', 'of a CSV').choices(CSV_SEPARATORS).default(','))
    .option('--out <file>', 'default: standard output')
    .action(async (name: keyof typeof TABLES, options: ExportOptions) => {
      const ending = extname(options.out ?? '')
        .slice(1)
        .toLowerCase();
      const format = options.format ?? EXPORT_FORMATS.find((known) => known === ending) ?? 'json';
      const { writeTable } = await import('#server/formats/table/write-table.ts');
      await usingEdition(options, async (hub, editionId) =>
        deliver(
          writeTable(await TABLES[name](hub, editionId), format, 'program', options.separator),
          options,
        ),
      );
    });
}
