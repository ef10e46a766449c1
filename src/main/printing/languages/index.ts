import type { PrinterLanguageName } from '#shared/printing.ts';
import type { PrinterLanguage } from './language.ts';
import { zpl } from './zpl.ts';

export const LANGUAGES: Record<PrinterLanguageName, PrinterLanguage> = { zpl };
