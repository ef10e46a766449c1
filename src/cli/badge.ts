import { Option, type Command } from 'commander';
import type { Bitmap } from '#badge/bitmap.ts';
import { toPng } from '#badge/png.ts';
import { LANGUAGES } from '#main/printing/languages/index.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { DEFAULT_RESOLUTION, PRINTER_LANGUAGES, RESOLUTIONS } from '#shared/printer-settings.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { deliver, t, tell } from './terminal.ts';

const FORMATS = ['png', 'pdf', ...PRINTER_LANGUAGES] as const;

interface BadgeOptions extends HubOptions {
  format: (typeof FORMATS)[number];
  out: string;
  dpi: string;
}

export function addBadgeCommand(program: Command): void {
  withEditionOptions(program.command('badge'))
    .description("write a ticket's badge to a file; it does not count as printed")
    .argument('<ticket-code>')
    .addOption(new Option('--format <format>').choices(FORMATS).makeOptionMandatory())
    .requiredOption('--out <file>', 'or - for standard output')
    .addOption(
      new Option('--dpi <dpi>')
        .choices(RESOLUTIONS.map(String))
        .default(String(DEFAULT_RESOLUTION)),
    )
    .action(async (code: string, options: BadgeOptions) => {
      const { badgeOfTicketCode } = await import('#server/features/tickets/badge.ts');
      const { drawBadge } = await import('#badge/draw.ts');
      const { badge, status } = await usingEdition(options, (hub, editionId) =>
        badgeOfTicketCode(hub, CONSOLE, editionId, code),
      );
      if (status !== 'valid') tell(`${t('cli.warning')} ${t(`desk.verdict.${status}.title`)}`);
      await deliver(
        await encode(drawBadge(badge, Number(options.dpi)), options.format),
        options.out,
      );
    });
}

async function encode(bitmap: Bitmap, format: BadgeOptions['format']): Promise<Uint8Array> {
  if (format === 'png') return toPng(bitmap);
  if (format === 'pdf') return (await import('#badge/pdf.ts')).toPdf(bitmap);
  return LANGUAGES.zpl.encode(bitmap);
}
