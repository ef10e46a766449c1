import { z } from 'zod';
import { LOCALES } from './texts/index.ts';

export const PAGE_LIMITS = { title: 80, body: 100_000, perEdition: 100, position: 1000 } as const;

const pageText = z.object({
  locale: z.enum(LOCALES),
  title: z.string().trim().min(1).max(PAGE_LIMITS.title),
  /** Markdown. */
  body: z.string().max(PAGE_LIMITS.body),
});
export type PageText = z.infer<typeof pageText>;

export const pageInput = z.object({
  inMenu: z.boolean(),
  position: z.int().min(0).max(PAGE_LIMITS.position),
  texts: z
    .array(pageText)
    .refine(
      (texts) =>
        texts.length > 0 && new Set(texts.map(({ locale }) => locale)).size === texts.length,
      'error.page_languages',
    ),
});
