import { z } from 'zod';
import { newTicketCode } from './codes.ts';
import { instant, recordId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { candidateCodes } from './scanning/candidates.ts';

export const CONTACT_LIMITS = {
  message: 500,
  note: 50,
  page: 30,
} as const;

export const vcardPath = (editionId: number | string, contactId: number | string): string =>
  `/v1/editions/${editionId}/vcards/${contactId}`;
/** In place of a contact's id. */
export const ALL_VCARDS = 'all';

/** As random as a ticket code and as safe on any keyboard, but drawn afresh: it admits nobody. */
export const newContactCode = (): string => `CRD${newTicketCode()}`;

const CARD_CODE = /^(CRD[0-9A-Z]{20}|F[0-9A-Z]{28})$/;

/** What in a scan has the shape of a contact code or a badge code. Only the hub knows if it is one. */
export const cardCodesIn = (readings: readonly string[]): string[] =>
  candidateCodes(readings)
    .map((code) => code.toUpperCase())
    .filter((code) => CARD_CODE.test(code));

export const noteSchema = z.object({ contactNote: text(CONTACT_LIMITS.note).trim() });

/** What someone adds to a scan. */
export const swapChoicesSchema = noteSchema.extend({
  givesCard: z.boolean(),
  contactMessage: text(CONTACT_LIMITS.message).trim(),
});
export type SwapChoices = z.infer<typeof swapChoicesSchema>;

export const swapSchema = swapChoicesSchema.extend({
  scanId: recordId,
  readings: z.array(text(LIMITS.code)).min(1).max(LIMITS.readings),
  scannedAt: z.iso.datetime().transform(Date.parse).pipe(instant),
});
