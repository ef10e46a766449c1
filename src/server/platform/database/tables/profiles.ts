import type { Generated } from 'kysely';
import type { FileType } from '#shared/files.ts';
import type { Category, Channel, OnboardingStep, ProgramView } from '#shared/profile.ts';
import type { Flag, Json } from './columns.ts';

interface Tag {
  accountId: number;
  /** Folded, so that spellings of one tag match. */
  tag: string;
  /** As it was typed. */
  label: string;
  position: number;
}

export interface ProfilesTables {
  files: {
    id: string;
    /** Whose personal data it is. Null for a file of the organiser's. */
    accountId: number | null;
    type: FileType;
    isPublic: Flag;
    createdAt: number;
    bytes: Buffer;
  };
  /** What follows an account from edition to edition. Its names and language are the account's. */
  profiles: {
    accountId: number;
    /** Null until the profile is first saved; meanwhile the ticket's is offered. */
    company: string | null;
    role: string | null;
    country: Generated<string>;
    region: Generated<string>;
    province: Generated<string>;
    city: Generated<string>;
    biography: Generated<string>;
    links: Generated<Json>;
    avatarId: string | null;
    programView: Generated<ProgramView>;
  };
  /** A category with no row has its default. */
  notificationSettings: { accountId: number; category: Category; channel: Channel };
  /** What an account has chosen in one edition. */
  participations: {
    accountId: number;
    editionId: number;
    networking: Generated<Flag>;
    availableForWork: Generated<Flag>;
    acceptsMeetings: Generated<Flag>;
    videoChat: Generated<Flag>;
    answers: Generated<Json>;
    /** Folded last name, first name, company and job title: a directory's order and its filter. */
    search: Generated<string>;
    /** The furthest step of onboarding that is done. */
    lastStep: OnboardingStep | null;
    onboardedAt: number | null;
  };
  profileTags: Tag & { kind: 'industries' | 'interests' };
  matchTags: Tag & { editionId: number; kind: 'seeks' | 'offers' };
  /** Append only. The latest row of a kind stands. */
  consents: {
    id: Generated<number>;
    accountId: number;
    siteId: number;
    editionId: number;
    kind: 'policy' | 'third-party' | 'sharing';
    accepted: Flag;
    policyVersion: string;
    at: number;
  };
}
