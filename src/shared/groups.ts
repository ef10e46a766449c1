// People who registered together, and whose badges one of them collects.
import { z } from 'zod';
import { foldedWords } from './fold.ts';
import { recordId, requiredText } from './inputs.ts';
import { LIMITS } from './limits.ts';

const LEGAL_FORM =
  /( (s ?p ?a|s ?r ?l( ?s)?|s ?a ?s|s ?n ?c|s ?a|ltd|limited|llc|inc|plc|gmbh|ag|b ?v))+$/;

/** The same for `Farmalux S.p.A.`, `FARMALUX SpA` and `Farmalux`. */
export const companyKey = (company: string | null): string =>
  foldedWords(company ?? '')
    .join(' ')
    .replace(LEGAL_FORM, '')
    .replaceAll(' ', '');

export const handOverSchema = z.object({
  ticketIds: z
    .array(recordId)
    .min(1)
    .max(LIMITS.colleagues)
    .refine((ids) => new Set(ids).size === ids.length),
  collectedBy: requiredText(LIMITS.name),
  /** Whether this desk has a printer for the badges that are missing or out of date. */
  prints: z.boolean(),
});
export type HandOver = z.infer<typeof handOverSchema>;
