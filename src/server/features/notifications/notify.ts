import type { TFunction } from 'i18next';
import { z } from 'zod';
import { queueMail } from '#server/features/mail/queue-mail.ts';
import { channelsOf } from '#server/features/profiles/preferences.ts';
import { contextOf } from '#server/features/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueueMany } from '#server/platform/jobs/queue.ts';
import { CATEGORIES, type Category } from '#shared/profile.ts';
import {
  createTranslator,
  DEFAULT_LOCALE,
  localeFor,
  LOCALES,
  type Locale,
} from '#shared/texts/index.ts';

const PEOPLE_A_JOB = 50;

const wordsSchema = z.object({ title: z.string(), body: z.string() });

const schema = z.object({
  editionId: z.int(),
  accountIds: z.array(z.int()),
  category: z.enum(CATEGORIES),
  tag: z.string(),
  path: z.string(),
  words: z.record(z.enum(LOCALES), wordsSchema),
});

export interface Notice {
  editionId: number;
  category: Category;
  /** Names the happening. Someone who has been told of it is not told again. */
  tag: string;
  /** The page of the app that it is about. */
  path: string;
  write(t: TFunction, locale: Locale): z.infer<typeof wordsSchema>;
}

/** Tells people of something, each as their settings say. Call it in the transaction that causes it. */
export async function notify(
  db: Db,
  accountIds: number[],
  { write, ...notice }: Notice,
): Promise<void> {
  if (accountIds.length === 0) return;
  const written = LOCALES.map((locale) => [locale, write(createTranslator(locale).t, locale)]);
  const words = schema.shape.words.parse(Object.fromEntries(written));
  const jobs = Array.from({ length: Math.ceil(accountIds.length / PEOPLE_A_JOB) }, (_, job) => ({
    payload: {
      ...notice,
      words,
      accountIds: accountIds.slice(job * PEOPLE_A_JOB, (job + 1) * PEOPLE_A_JOB),
    },
  }));
  await enqueueMany(db, 'notify', jobs, { priority: jobs.length > 1 ? 'bulk' : 'normal' });
}

export const notifyJob: JobKind<z.infer<typeof schema>> = {
  schema,
  run: (hub, { accountIds, words, ...notice }) =>
    hub.db.transaction().execute(async (db) => {
      const { siteId, site } = await contextOf(db, notice.editionId);
      const people = await db
        .selectFrom('accounts')
        .innerJoin('roles', 'roles.accountId', 'accounts.id')
        .select(['id', 'email', 'locale'])
        .distinct()
        .where('editionId', '=', notice.editionId)
        .where('id', 'in', accountIds)
        .execute();
      for (const { id: accountId, email, locale } of people) {
        const { title, body } =
          words[localeFor(locale) ?? localeFor(site.defaultLang) ?? DEFAULT_LOCALE];
        const isNew = await db
          .insertInto('notices')
          .values({ ...notice, accountId, title, body, createdAt: hub.clock() })
          .onConflict((conflict) => conflict.doNothing())
          .returning('id')
          .executeTakeFirst();
        const channel = (await channelsOf(db, accountId))[notice.category];
        if (!isNew || (channel !== 'MAIL' && channel !== 'ALL')) continue;
        await queueMail(db, { siteId, to: email }, ({ t }) => ({
          subject: title,
          paragraphs: [body],
          action: { label: t('programme.notice.open'), path: notice.path },
        }));
      }
    }),
};
