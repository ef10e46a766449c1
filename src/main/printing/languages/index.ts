import type { PrinterLanguageName } from '#shared/printer-settings.ts';
import type { PrinterLanguage } from './language.ts';
import { zpl } from './zpl.ts';

export const LANGUAGES: Record<Extract<PrinterLanguageName, 'zpl'>, PrinterLanguage> = { zpl };
