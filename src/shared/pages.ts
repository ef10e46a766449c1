import { z } from 'zod';
import { rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { LOCALES } from './texts/index.ts';

export const PAGE_LIMITS = {
  title: 80,
  body: 100_000,
  perEdition: 100,
  position: 1000,
  people: 300,
  biography: 2000,
} as const;

export const PAGE_KINDS = ['text', 'people'] as const;
export type PageKind = (typeof PAGE_KINDS)[number];

export const pagePath = ({ id, kind }: { id: number; kind: PageKind }): string =>
  `/${kind === 'people' ? 'people' : 'page'}/${id}`;

/** The page that a path such as a `DefaultHome` names, if it names one. */
export function pageIdIn(path: string | null | undefined): number | undefined {
  const id = /^\/?(?:page|people)\/(\d{1,9})$/.exec(path ?? '')?.[1];
  return id === undefined ? undefined : Number(id);
}

const line = text(LIMITS.name).trim().default('');

/** An account, a speaker or, with neither, whoever the other fields describe. */
export const pagePersonInput = z
  .object({
    accountId: rowId.nullable().default(null),
    speakerId: rowId.nullable().default(null),
    name: line,
    role: line,
    company: line,
    biography: text(PAGE_LIMITS.biography).trim().default(''),
    photo: line,
  })
  .refine(({ accountId, speakerId, name }) => accountId || speakerId || name, {
    path: ['name'],
    message: 'error.required',
  });
export type PagePersonInput = z.infer<typeof pagePersonInput>;

export const NO_DETAILS = { name: '', role: '', company: '', biography: '', photo: '' };

/** Of an account a page keeps nothing but the id, and of a speaker only a photo besides. */
export function toStore(person: PagePersonInput): PagePersonInput {
  const { accountId, speakerId, photo } = person;
  if (accountId) return { ...NO_DETAILS, accountId, speakerId: null };
  return speakerId ? { ...NO_DETAILS, accountId, speakerId, photo } : person;
}

/** The same for two entries of one account or speaker; undefined for anyone else. */
export const identityOf = (
  person: Pick<PagePersonInput, 'accountId' | 'speakerId'>,
): string | undefined =>
  person.accountId || person.speakerId ? `${person.accountId} ${person.speakerId}` : undefined;

const pageText = z.object({
  locale: z.enum(LOCALES),
  title: z.string().trim().min(1).max(PAGE_LIMITS.title),
  /** Markdown. */
  body: z.string().max(PAGE_LIMITS.body),
});
export type PageText = z.infer<typeof pageText>;

export const pageInput = z.object({
  /** A page keeps the kind that it was made with. */
  kind: z.enum(PAGE_KINDS).default('text'),
  /** Left out, they stay as they are. */
  people: z
    .array(pagePersonInput)
    .max(PAGE_LIMITS.people)
    .refine(
      (people) => new Set(people.map((one, at) => identityOf(one) ?? at)).size === people.length,
      'error.person_twice',
    )
    .nullish(),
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
