import { z } from 'zod';
import { printServerClient, type PrintServerClient } from '#shared/print-protocol.ts';
import { printServerSettingsSchema, printTokenSchema } from '#shared/print-settings.ts';
import { AUTO_PRINT_MODES } from '#shared/printing.ts';
import { STORAGE_KEYS } from './storage-keys.ts';
import { readStored, writeStored } from './stored.ts';

/** A browser's way to a printer: a print server on the same computer. */
export const printLinkSchema = z.object({
  port: printServerSettingsSchema.shape.port,
  token: printTokenSchema.min(1),
  autoPrint: z.enum(AUTO_PRINT_MODES),
});
export type PrintLink = z.infer<typeof printLinkSchema>;

export const savedPrintLink = (): PrintLink | null =>
  readStored(STORAGE_KEYS.printLink, printLinkSchema) ?? null;

export const savePrintLink = (link: PrintLink | null): void =>
  writeStored(STORAGE_KEYS.printLink, link);

export const clientFor = ({ port, token }: PrintLink): PrintServerClient =>
  printServerClient({ host: '127.0.0.1', port }, () => token);
