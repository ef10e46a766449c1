import type { PrinterLanguageName } from '#shared/printer-settings.ts';
import { brotherQl } from './brother-ql.ts';
import type { PrinterLanguage } from './language.ts';
import { pdf } from './pdf.ts';
import { escpos, star } from './receipt.ts';
import { tspl } from './tspl.ts';
import { zpl } from './zpl.ts';

export const LANGUAGES: Record<PrinterLanguageName, PrinterLanguage> = {
  zpl,
  escpos,
  star,
  tspl,
  'brother-ql': brotherQl,
  pdf,
};
