import { notify } from '#server/app/notifications/notify.ts';
import { blockedWith } from '#server/app/people/sight.ts';
import { peopleWords, placeWords } from '#shared/meeting-words.ts';
import { isLive } from '#shared/meetings.ts';
import type { Change } from './change.ts';
import type { Meeting, Member } from './stored.ts';

interface News {
  kind:
    | 'request'
    | 'invitation'
    | 'proposal'
    | 'accepted'
    | 'declined'
    | 'left'
    | 'cancelled'
    | 'calledOff'
    | 'unanswered'
    | 'lapsed'
    | 'moved'
    | 'kept'
    | 'retimed'
    | 'soon';
  /** Whom its title names. */
  named?: Member[];
  message?: string;
}

/** Matches the tags of the notices that name an account, which are erased with it. */
export const tagsNaming = (accountId: number): string => `meeting %#${accountId}#%`;

export async function tellOf(
  { db, editionId, now, plan }: Pick<Change, 'db' | 'editionId' | 'now' | 'plan'>,
  meeting: Meeting,
  accountIds: number[],
  { named = [], message, ...news }: News,
): Promise<void> {
  if (!plan.has('MEETING') || meeting.endsAt <= now) return;
  // However a proposal of another time ends, what matters is that the meeting stands.
  const kind = meeting.replaces !== null && !isLive(meeting) ? 'kept' : news.kind;
  let told = accountIds;
  for (const { accountId } of named) {
    const unseen = await blockedWith(db, accountId);
    told = told.filter((id) => !unseen.has(id));
  }
  const happening = kind === 'soon' ? meeting.proposal : meeting.revision;
  await notify(db, told, {
    editionId,
    modules: ['MEETING'],
    category: 'appointment',
    tag: `meeting ${meeting.id} ${kind} ${happening} #${named.map((one) => one.accountId).join('#')}#`,
    path: '/user/appointments',
    write(t, locale) {
      const when = new Intl.DateTimeFormat(locale, {
        timeZone: plan.timezone,
        timeZoneName: 'shortOffset',
        weekday: 'long',
        day: 'numeric',
        month: 'long',
        hour: 'numeric',
        minute: '2-digit',
      }).format(meeting.startsAt);
      return {
        title: t(`meetings.notice.${kind}`, { name: peopleWords(t, locale, named) }),
        body: [when, placeWords(t, meeting), message].filter(Boolean).join(' · '),
      };
    },
  });
}
