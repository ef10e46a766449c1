import { z } from 'zod';
import { requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { hasModule, type Module } from './site.ts';
import { LOCALES } from './texts/index.ts';

export const PROFILE_LIMITS = {
  biography: 2000,
  links: 10,
  linkName: 60,
  url: 1000,
  tags: 20,
  tag: 60,
  answers: 100,
  answer: 1000,
  /** The side, in pixels, at which an avatar is kept. */
  avatarSide: 512,
} as const;

export const avatarUploadPath = (editionId: number | string): string =>
  `/v1/editions/${editionId}/avatar`;
export const PERSONAL_DATA_PATH = '/v1/personal-data';

export const TAG_KINDS = ['industries', 'interests', 'seeks', 'offers'] as const;
export type TagKind = (typeof TAG_KINDS)[number];

export const PROGRAM_VIEWS = ['list', 'grid'] as const;
export type ProgramView = (typeof PROGRAM_VIEWS)[number];

export const CHANNELS = ['NOTHING', 'MAIL', 'PUSH', 'ALL'] as const;
export type Channel = (typeof CHANNELS)[number];

export const CATEGORIES = ['news', 'chat', 'timetable', 'appointment'] as const;
export type Category = (typeof CATEGORIES)[number];

export const CATEGORY_MODULES: Record<Category, Module[]> = {
  news: ['NEWS'],
  chat: ['CHAT', 'NETWORKING'],
  timetable: ['TIMETABLE'],
  appointment: ['MEETING'],
};

/** What someone opts into, edition by edition, and the module that each needs. */
export const OPT_INS = ['networking', 'availableForWork', 'acceptsMeetings', 'videoChat'] as const;
export type OptIn = (typeof OPT_INS)[number];

export const OPT_IN_MODULES: Record<OptIn, Module[]> = {
  networking: ['NETWORKING'],
  availableForWork: [],
  acceptsMeetings: ['MEETING'],
  videoChat: ['VIDEOCHAT'],
};

export const ONBOARDING_STEPS = [
  'home',
  'profile',
  'matchmaking',
  'networking',
  'push',
  'notification',
  'videochat',
  'policy',
  'appointment',
] as const;
export type OnboardingStep = (typeof ONBOARDING_STEPS)[number];

const STEP_MODULES: Partial<Record<OnboardingStep, Module[]>> = {
  matchmaking: ['MATCHMAKING'],
  networking: ['NETWORKING'],
  notification: ['NEWS', 'TIMETABLE', 'MEETING', 'NETWORKING'],
  videochat: ['VIDEOCHAT'],
  appointment: ['MEETING'],
};

/** What names no module is always on. */
export const isOn = (modules: readonly string[], anyOf: readonly Module[] = []): boolean =>
  anyOf.length === 0 || hasModule(modules, anyOf);

export const stepsFor = (modules: readonly string[]): OnboardingStep[] =>
  ONBOARDING_STEPS.filter((step) => isOn(modules, STEP_MODULES[step]));

function isWebAddress(value: string): boolean {
  if (!/^https?:\/\/[^\s/]\S*$/i.test(value) || !URL.canParse(value)) return false;
  // `https://bank.example@elsewhere.example` reads as one site and leads to another.
  return new URL(value).username === '';
}

const linkSchema = z.object({
  name: requiredText(PROFILE_LIMITS.linkName),
  url: requiredText(PROFILE_LIMITS.url).refine(isWebAddress, 'error.invalid_link'),
});
export type SocialLink = z.infer<typeof linkSchema>;

const tags = z.array(requiredText(PROFILE_LIMITS.tag)).max(PROFILE_LIMITS.tags);
const line = text(LIMITS.name).trim();
const answerSchema = z.object({
  question: text(LIMITS.note),
  answer: text(PROFILE_LIMITS.answer).trim(),
});
export type Answer = z.infer<typeof answerSchema>;

export const localeSchema = z.object({ locale: z.enum(LOCALES) });

export const profileSchema = localeSchema.extend({
  firstName: requiredText(LIMITS.name),
  lastName: requiredText(LIMITS.name),
  company: line,
  role: line,
  country: line,
  region: line,
  province: line,
  city: line,
  biography: text(PROFILE_LIMITS.biography).trim(),
  links: z.array(linkSchema).max(PROFILE_LIMITS.links),
  industries: tags,
  interests: tags,
  answers: z.array(answerSchema).max(PROFILE_LIMITS.answers),
});
export type ProfileDetails = z.infer<typeof profileSchema>;

export const matchmakingSchema = z.object({ seeks: tags, offers: tags });
