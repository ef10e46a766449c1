// A file that sets up ten desks alike. It is a stored format. It never holds the station's credential.
import { z } from 'zod';
import { printSettingsSchema, type PrintSettings } from '#shared/print-settings.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { scannerSettingsSchema } from '#shared/scanning/settings.ts';

const KIND = 'foyer-desk-settings';
/** Stands for the virtual printer's folder, which is different on every computer. */
const OWN_FOLDER = 'file:badges';

const contentSchema = z.object({
  printing: printSettingsSchema,
  scanning: scannerSettingsSchema.prefault({}),
});
type DeskSettings = z.infer<typeof contentSchema>;

const withAddress = (printing: PrintSettings, from: string, to: string): PrintSettings => ({
  ...printing,
  printers: printing.printers.map((printer) =>
    printer.address === from ? { ...printer, address: to } : printer,
  ),
});

export function writeSettingsFile(
  { printing, scanning }: DeskSettings,
  virtualAddress: string,
): string {
  return `${JSON.stringify({ kind: KIND, format: 1, printing: withAddress(printing, virtualAddress, OWN_FOLDER), scanning }, null, 2)}\n`;
}

export function readSettingsFile(text: string, virtualAddress: string): DeskSettings {
  const header = z
    .looseObject({ kind: z.literal(KIND), format: z.number() })
    .safeParse(parseJson(text)).data;
  if (!header) throw new Refusal('error.not_a_settings_file');
  if (header.format > 1) throw new Refusal('error.settings_too_new');
  const { printing, scanning } = parseOrRefuse(contentSchema, header);
  return {
    scanning,
    printing: parseOrRefuse(printSettingsSchema, withAddress(printing, OWN_FOLDER, virtualAddress)),
  };
}

function parseJson(text: string): unknown {
  try {
    // Windows editors put a byte order mark in front.
    return JSON.parse(text.trimStart());
  } catch {
    return null;
  }
}
