import { z } from 'zod';
import { text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { PROFILE_LIMITS } from './profile.ts';

export const PEOPLE_LIMITS = {
  searchMin: 3,
  page: 30,
  matches: 30,
  blocks: 500,
  reportDetails: 2000,
  reportQuote: 4000,
} as const;

export const personPath = (accountId: number): string => `/people/user/${accountId}`;

export const peopleFilterSchema = z.object({
  query: text(LIMITS.search).trim().min(PEOPLE_LIMITS.searchMin).nullish(),
  industry: text(PROFILE_LIMITS.tag).trim().nullish(),
  interest: text(PROFILE_LIMITS.tag).trim().nullish(),
  country: text(LIMITS.name).trim().nullish(),
  availableForWork: z.boolean().nullish(),
});
export type PeopleFilter = z.infer<typeof peopleFilterSchema>;

export const REPORT_REASONS = ['harassment', 'spam', 'impersonation', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_OUTCOMES = ['dismissed', 'barred'] as const;
export type ReportOutcome = (typeof REPORT_OUTCOMES)[number];

export const reportSchema = z.object({
  reason: z.enum(REPORT_REASONS),
  reportDetails: text(PEOPLE_LIMITS.reportDetails).trim(),
  reportQuote: text(PEOPLE_LIMITS.reportQuote),
});
