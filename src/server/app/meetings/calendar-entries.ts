import { blockedWith } from '#server/app/people/sight.ts';
import type { EditionContext } from '#server/core/sites/access.ts';
import type { CalendarEntry } from '#server/formats/write-calendar.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { peopleWords, placeWords } from '#shared/meeting-words.ts';
import { hasModule } from '#shared/site.ts';
import { localeAtSite, localeFor } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { meetingsOf } from './own.ts';

/** Those that are confirmed. Messages and emails stay out, since a calendar service keeps a copy. */
export async function meetingEntries(
  db: Db,
  { site, edition }: EditionContext,
  accountId: number,
  editionId: number,
): Promise<CalendarEntry[]> {
  if (!hasModule(edition.modules, ['MEETING'])) return [];
  const account = db.selectFrom('accounts').select('locale').where('id', '=', accountId);
  const locale = localeAtSite(site, localeFor((await account.executeTakeFirstOrThrow()).locale));
  const { t } = createTranslator(locale);
  const unseen = await blockedWith(db, accountId);
  return (await meetingsOf(db, editionId, accountId)).flatMap((meeting) => {
    const { id, state, revision, startsAt, endsAt, members } = meeting;
    const coming = members.filter(({ answer }) => answer === 'accepted');
    const others = coming.filter((member) => member.accountId !== accountId);
    if (state !== 'confirmed' || others.length === coming.length) return [];
    return {
      key: `meeting-${id}`,
      revision,
      title: t('meetings.with', {
        name: peopleWords(
          t,
          locale,
          others.filter((one) => !unseen.has(one.accountId)),
        ),
      }),
      description: null,
      place: placeWords(t, meeting),
      startsAt,
      endsAt,
      cancelled: false,
    };
  });
}
