import { z } from 'zod';
import { emailInput, requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { isOutsideLink } from './outside-links.ts';
import type { RefusalCode } from './refusal.ts';

export const PLACEMENT_LIMITS = {
  line: 120,
  phone: 30,
  url: 1000,
  description: 10_000,
  reason: 500,
  /** For each company. */
  posts: 100,
  /** For each company, among its offers that have not expired. */
  promoted: 2,
  page: 24,
} as const;

export const COMPANY_STATUSES = ['pending', 'rejected', 'approved'] as const;
export type CompanyStatus = (typeof COMPANY_STATUSES)[number];

export const CONTRACT_TYPES = [
  'full_time',
  'part_time',
  'freelance',
  'stage_internship',
  'temporary',
] as const;
export type ContractType = (typeof CONTRACT_TYPES)[number];

export const WORKING_METHODS = ['on_site', 'remote', 'hybrid'] as const;
export type WorkingMethod = (typeof WORKING_METHODS)[number];

export const JOB_CATEGORIES = [
  'software',
  'data',
  'engineering',
  'design',
  'product',
  'marketing',
  'sales',
  'support',
  'operations',
  'finance',
  'people',
  'legal',
  'research',
  'health',
  'other',
] as const;
export type JobCategory = (typeof JOB_CATEGORIES)[number];

/** All of these come before a CV. */
export const PLACEMENT_CONSENTS = ['keeping', 'applying'] as const;
export type PlacementConsent = (typeof PLACEMENT_CONSENTS)[number];

export const cvUploadPath = (editionId: number | string): string => `/v1/editions/${editionId}/cvs`;
export const cvPath = (editionId: number | string, accountId: number | string): string =>
  `${cvUploadPath(editionId)}/${accountId}`;

const line = requiredText(PLACEMENT_LIMITS.line);
const isPhone = (value: string): boolean =>
  /^\+?[\d ()./-]+$/.test(value) && /(\d\D*){6}/.test(value);
const isWebLink = (value: string): boolean => /^http/i.test(value) && isOutsideLink(value);

export const companySchema = z.object({
  companyName: line,
  managerName: line,
  managerEmail: emailInput,
  phoneNumber: requiredText(PLACEMENT_LIMITS.phone).refine(isPhone, 'error.invalid_phone_number'),
  privacyUrl: requiredText(PLACEMENT_LIMITS.url).refine(isWebLink, 'error.invalid_link'),
});
export type CompanyDetails = z.infer<typeof companySchema>;

export const rejectionSchema = z.object({ rejectionReason: requiredText(PLACEMENT_LIMITS.reason) });

export const offerFilterSchema = z.object({ query: text(LIMITS.search).nullish() });

/** The same day a year on; from 29 February, the 28th. */
export const latestDueDay = (today: string): string =>
  `${Number(today.slice(0, 4)) + 1}${today.slice(4).replace('-02-29', '-02-28')}`;

export function dueDayProblem(dueOn: string, today: string): RefusalCode | null {
  if (!z.iso.date().safeParse(dueOn).success) return 'error.invalid_input';
  if (dueOn <= today) return 'error.due_date_past';
  return dueOn > latestDueDay(today) ? 'error.due_date_far' : null;
}

export interface PostValues {
  jobTitle: string;
  jobCategory: JobCategory;
  contractType: ContractType;
  workingMethod: WorkingMethod;
  workLocation: string;
  jobDescription: string;
  dueOn: string;
  promoted: boolean;
}

/** `today` is the site's. The due date that an offer already has may stay, whatever it is. */
export const postSchema = (today: string, savedDueOn?: string): z.ZodType<PostValues> =>
  z.object({
    jobTitle: line,
    jobCategory: line.pipe(z.enum(JOB_CATEGORIES)),
    contractType: z.enum(CONTRACT_TYPES),
    workingMethod: z.enum(WORKING_METHODS),
    workLocation: line,
    jobDescription: requiredText(PLACEMENT_LIMITS.description),
    dueOn: line.superRefine((dueOn, context) => {
      const message = dueOn !== savedDueOn && dueDayProblem(dueOn, today);
      if (message) context.addIssue({ code: 'custom', message });
    }),
    promoted: z.boolean(),
  });
