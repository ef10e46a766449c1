import { Option, type Command } from 'commander';
import type { BadgeContent } from '#shared/badge/content.ts';
import {
  DEFAULT_RESOLUTION,
  PRINTER_LANGUAGES,
  printerSettingsSchema,
  RESOLUTIONS,
} from '#shared/printer-settings.ts';
import { usingEdition, withEditionOptions, type HubOptions } from './hub-options.ts';
import { deliver } from './output.ts';
import { t, tell } from './terminal.ts';

const FORMATS = ['png', ...PRINTER_LANGUAGES] as const;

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
      new Option('--dpi <dpi>', 'for png, zpl and tspl')
        .choices(RESOLUTIONS.map(String))
        .default(String(DEFAULT_RESOLUTION)),
    )
    .action(async (code: string, options: BadgeOptions) => {
      const { badgeOfTicketCode } = await import('#server/door/roster/tickets/badge.ts');
      const { badge, status } = await usingEdition(options, (hub, editionId) =>
        badgeOfTicketCode(hub, editionId, code),
      );
      if (status !== 'valid') tell(`${t('cli.warning')} ${t(`desk.verdict.${status}.title`)}`);
      await deliver([await encode(badge, options.format, Number(options.dpi))], options);
    });
}

async function encode(
  badge: BadgeContent,
  format: BadgeOptions['format'],
  dpi: number,
): Promise<Uint8Array> {
  if (format === 'png') {
    const { drawBadge } = await import('#badge/draw.ts');
    const { toPng } = await import('#badge/png.ts');
    return toPng(drawBadge(badge, dpi));
  }
  const { encodeBadge } = await import('#main/printing/encode-badge.ts');
  return encodeBadge(
    badge,
    printerSettingsSchema.parse({ address: 'file:.', language: format, dpi }),
  );
}
