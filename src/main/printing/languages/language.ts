import type { Bitmap } from '#badge/bitmap.ts';
import type { Link } from '#main/printing/link.ts';
import type { PrinterTrouble } from '#shared/printing.ts';

export interface StatusReport {
  trouble: PrinterTrouble | null;
  /** It still holds something that has not come out. */
  working: boolean;
}

export interface PrinterLanguage {
  /** One whole job. It holds only the picture, never any text. */
  encode(bitmap: Bitmap): Buffer;
  /** Null when the printer says nothing. Never called in the middle of a job. */
  askStatus(link: Link): Promise<StatusReport | null>;
}
