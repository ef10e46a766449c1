// An announcement is what an organiser writes: a news item for the feeds, or a push for the inbox.
import { z } from 'zod';
import { instant, recordId, requiredText, rowId, text } from './inputs.ts';
import { isOutsideLink } from './outside-links.ts';
import { ROLES } from './roles.ts';
import type { Module } from './site.ts';
import { LOCALES } from './texts/index.ts';
import { DAY } from './time.ts';

export const KINDS = ['news', 'push'] as const;
export type AnnouncementKind = (typeof KINDS)[number];

export const STATUSES = ['draft', 'scheduled', 'published'] as const;
export type AnnouncementStatus = (typeof STATUSES)[number];

export const TYPOLOGIES = ['standard', 'external'] as const;
export type Typology = (typeof TYPOLOGIES)[number];

export const INBOX_STATUSES = ['all', 'unread', 'read'] as const;
export type InboxStatus = (typeof INBOX_STATUSES)[number];

export const WRITING_MODULE: Record<AnnouncementKind, Module> = {
  news: 'ADMIN_AVVISI',
  push: 'PUSH',
};

export const TEXT_LIMITS = {
  news: { title: 120, messageMin: 1, message: 10_000 },
  push: { title: 60, messageMin: 150, message: 240 },
} as const;

export const NEWS_LIMITS = {
  announcements: 5000,
  areas: 30,
  areaName: 40,
  link: 1000,
  query: 120,
  page: 20,
  /** More than a menu's mark can show. */
  unreadListed: 100,
  scheduleAhead: 730 * DAY,
} as const;

/** How each picture is redrawn. */
export const PICTURES = {
  image: { side: 1600 },
  icon: { side: 192, square: true },
  badge: { side: 96, square: true },
} as const;
export type PictureUse = keyof typeof PICTURES;

export const pictureUploadPath = (editionId: number | string, use: string): string =>
  `/v1/editions/${editionId}/news-pictures/${use}`;

/** As the limits count it: without the spaces around it, and an emoji's two halves as one. */
export const lengthOf = (typed: string): number => Array.from(typed.trim()).length;

const orNull = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? null);

export const announcementInput = z
  .object({
    kind: z.enum(KINDS),
    status: z.enum(STATUSES),
    title: requiredText(TEXT_LIMITS.news.title),
    message: requiredText(TEXT_LIMITS.news.message),
    language: orNull(z.enum(LOCALES)),
    audience: orNull(z.enum(ROLES)),
    typology: orNull(z.enum(TYPOLOGIES)),
    link: orNull(text(NEWS_LIMITS.link).trim()),
    imageId: orNull(recordId),
    iconId: orNull(recordId),
    badgeId: orNull(recordId),
    areaIds: orNull(z.array(rowId).max(NEWS_LIMITS.areas)),
    scheduledAt: orNull(z.union([instant, z.nan()])),
  })
  .superRefine((input, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (input.kind === 'push') {
      const { title, messageMin, message } = TEXT_LIMITS.push;
      const length = lengthOf(input.message);
      if (lengthOf(input.title) > title) refuse('title', 'error.push_title_too_long');
      if (length < messageMin || length > message) refuse('message', 'error.push_message_length');
      if (input.areaIds?.length) refuse('areaIds', 'error.invalid_input');
    }
    if (input.typology === 'external' && !isOutsideLink(input.link ?? ''))
      refuse('link', 'error.invalid_outside_link');
    if (input.status === 'scheduled' && !input.scheduledAt)
      refuse('scheduledAt', 'error.invalid_schedule');
  });

export const areaInput = z.object({ name: requiredText(NEWS_LIMITS.areaName) });

export const newsPath = (id: number, area: number | string = 'all'): string =>
  `/notification/${area}/${id}`;
export const INBOX_PATH = '/push/notifications';
