// How the pages of this feature hear that they should ask again.
import { useApolloClient } from '@apollo/client/react';
import { useTranslation } from 'react-i18next';
import { useMemo } from 'react';
import { audit, EMPTY, filter, merge, timer, type Observable } from 'rxjs';
import { eventsOf } from '#renderer/domain/hub/changes.ts';
import { useRead, type Read } from '#renderer/domain/hub/use-read.ts';
import { useModule, useSite } from '#renderer/domain/site.ts';
import { SECOND } from '#shared/time.ts';
import {
  NewsPublishedDocument,
  NoticeArrivedDocument,
  UnreadNotificationsDocument,
  type NewsPublishedSubscription,
  type NoticeArrivedSubscription,
  type UnreadNotificationsQuery,
} from './operations.generated.ts';

const PAGES_SPREAD = 2 * SECOND;
const MARKS_SPREAD = 15 * SECOND;

/** Every app hears of a change in the same instant, so each waits a while of its own. */
const spreadOver = (source: Observable<unknown>, ms: number): Observable<unknown> =>
  source.pipe(audit(() => timer(Math.random() * ms)));

/** What most of these queries take. */
export const useReader = (): { locale: string } => ({ locale: useTranslation().i18n.language });

export type Heard = Partial<NewsPublishedSubscription & NoticeArrivedSubscription> | undefined;

/** However many listen, the hub has one subscription of each kind. */
export function useHeard(): Observable<Heard> {
  const client = useApolloClient();
  const { editionId } = useSite();
  const { locale } = useReader();
  const hasNews = useModule('NEWS', 'PUSH');
  return useMemo(
    () =>
      merge(
        hasNews ? eventsOf(client, NewsPublishedDocument, { editionId, locale }) : EMPTY,
        eventsOf(client, NoticeArrivedDocument, { editionId }),
      ),
    [client, editionId, locale, hasNews],
  );
}

/** For a read's `live`. */
export const useNewsChanges = (): Observable<unknown> =>
  spreadOver(
    useHeard().pipe(
      filter((heard) => heard !== undefined && heard.noticeArrived?.inInbox !== false),
    ),
    PAGES_SPREAD,
  );

type Unread = UnreadNotificationsQuery['unreadNotifications'];

/** `LiveNews` adds what arrives. It is asked for again only when the hub does not say what changed. */
export function useUnread(): Unread & { read: Read<UnreadNotificationsQuery> } {
  const vague = useHeard().pipe(
    filter((heard) => heard?.newsPublished === null || heard?.noticeArrived === null),
  );
  const live = spreadOver(vague, MARKS_SPREAD);
  const read = useRead(UnreadNotificationsDocument, useReader(), { offline: true, live });
  return { newsIds: [], noticeTags: [], ...read.data?.unreadNotifications, read };
}
