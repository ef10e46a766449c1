import { z } from 'zod';
import { emailInput, requiredText, rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { isOutsideLink } from './outside-links.ts';

export const EXPO_LIMITS = {
  stands: 2000,
  /** Of expos, of categories and of tiers. */
  parts: 200,
  name: 120,
  booth: 60,
  summary: 160,
  description: 10_000,
  links: 10,
  url: 2000,
  documents: 10,
  talks: 50,
  /** With those who are invited. */
  team: 100,
  passes: 500,
  /** By one account in a quarter of an hour: each sends a mail, or redraws a picture. */
  additions: 300,
} as const;

export const EXPO_PARTS = ['expos', 'categories', 'tiers'] as const;
export type ExpoPart = (typeof EXPO_PARTS)[number];

export const standName = requiredText(EXPO_LIMITS.name);
export const partInput = z.object({ name: standName });
export const partOrderInput = z.array(rowId).max(EXPO_LIMITS.parts);
export const documentInput = z.object({ title: requiredText(EXPO_LIMITS.name) });

export const webAddress = requiredText(EXPO_LIMITS.url).refine(
  (url) => /^http/i.test(url) && isOutsideLink(url),
  'error.invalid_link',
);

/** What a stand's managers may write. */
export const standPageInput = z.object({
  name: standName,
  summary: text(EXPO_LIMITS.summary).trim(),
  description: text(EXPO_LIMITS.description),
  links: z.array(z.object({ name: standName, url: webAddress })).max(EXPO_LIMITS.links),
});
export type StandLink = z.infer<typeof standPageInput>['links'][number];

const address = emailInput.toLowerCase();
const BAD_QUOTA = 'error.bad_pass_quota';

/** What only organisers may write. */
export const standInput = z.object({
  name: standName,
  expoId: rowId,
  categoryId: rowId.nullable().default(null),
  tierId: rowId.nullable().default(null),
  booth: text(EXPO_LIMITS.booth).trim().default(''),
  passQuota: z.int(BAD_QUOTA).min(0, BAD_QUOTA).max(EXPO_LIMITS.passes, BAD_QUOTA).default(0),
  passTypeId: rowId.nullable().default(null),
  talkIds: z.array(rowId).max(EXPO_LIMITS.talks).default([]),
  managerEmail: address.nullish(),
});

export const teamMemberInput = z.object({ email: address, isManager: z.boolean() });

export const passInput = z.object({
  firstName: requiredText(LIMITS.name),
  lastName: requiredText(LIMITS.name),
  email: address,
  role: text(LIMITS.name).trim().default(''),
});

export const standPath = ({ id, expoId }: { id: number; expoId: number }): string =>
  `/expo/${expoId}/stand/${id}`;

export const standUploadPath = (
  editionId: number | string,
  standId: number | string,
  what: 'logo' | 'documents',
): string => `/v1/editions/${editionId}/stands/${standId}/${what}`;
