import { z } from 'zod';
import { newTicketCode } from './codes.ts';
import { CONTACT_LIMITS, swapSchema } from './contacts.ts';
import { requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { candidateCodes } from './scanning/candidates.ts';
import { SECOND } from './time.ts';

export const LEAD_LIMITS = { note: CONTACT_LIMITS.note, page: 50 } as const;
export const BENEFIT_LIMITS = {
  title: 100,
  description: 1000,
  stock: 100_000,
  perStand: 30,
  page: 30,
} as const;

export const MOST_STARS = 5;
export const starsSchema = z.int().refine((n) => n >= 1 && n <= MOST_STARS, 'error.stars_needed');

/** What a stand's staff add to a lead. */
export const leadRemarksSchema = z.object({
  leadRating: starsSchema.nullable().default(null),
  leadNote: text(LEAD_LIMITS.note).trim(),
});
export type LeadRemarks = z.infer<typeof leadRemarksSchema>;

export const leadScanSchema = swapSchema
  .pick({ scanId: true, readings: true, scannedAt: true })
  .extend(leadRemarksSchema.shape);

export const searchSchema = z.object({ query: text(LIMITS.search).nullish() });

export const benefitSchema = z.object({
  benefitTitle: requiredText(BENEFIT_LIMITS.title),
  benefitDescription: text(BENEFIT_LIMITS.description).trim(),
  benefitStock: z
    .number('error.stock_needed')
    .refine(
      (n) => Number.isInteger(n) && n >= 1 && n <= BENEFIT_LIMITS.stock,
      'error.stock_needed',
    ),
  isOpen: z.boolean(),
});

/** As random as a ticket code and as safe on any keyboard. */
export const newClaimCode = (): string => `PRK${newTicketCode()}`;

export const claimCodesIn = (readings: readonly string[]): string[] =>
  candidateCodes(readings)
    .map((code) => code.toUpperCase())
    .filter((code) => /^PRK[0-9A-Z]{20}$/.test(code));

export const VOTING_KINDS = ['competition', 'rating'] as const;
export type VotingKind = (typeof VOTING_KINDS)[number];

export const VOTING_STATES = ['upcoming', 'open', 'closed'] as const;
export type VotingState = (typeof VOTING_STATES)[number];

/** How often a screen asks again for what colleagues and visitors change: leads, claims and stock. */
export const STAND_PACE = 10 * SECOND;
