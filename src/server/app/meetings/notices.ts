import { notify } from '#server/app/notifications/notify.ts';
import { peopleWords, placeWords } from '#shared/meeting-words.ts';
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
  { kind, named = [], message }: News,
): Promise<void> {
  if (!plan.has('MEETING') || meeting.endsAt <= now) return;
  const happening = kind === 'soon' ? meeting.proposal : meeting.revision;
  await notify(db, accountIds, {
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
