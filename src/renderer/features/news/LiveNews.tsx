import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { EMPTY, merge, repeat, retry, Subject, type Observable } from 'rxjs';
import { useModule } from '#renderer/domain/site.ts';
import { NewsPublishedDocument, NoticeArrivedDocument } from '#shared/generated/graphql.ts';
import { UnreadNotificationsDocument } from '#shared/generated/graphql.ts';
import type { UnreadNotificationsQuery } from '#shared/generated/graphql.ts';
import type { PushMessage } from '#shared/push.ts';
import { SECOND } from '#shared/time.ts';
import { changedHere, heardFromHub, spreadOver, useReader } from './changes.ts';
import { useAlert } from './use-alert.tsx';

const RETRY = 10 * SECOND;
const MARKS_SPREAD = 15 * SECOND;

type Unread = UnreadNotificationsQuery['unreadNotifications'];
type Reader = ReturnType<typeof useReader>;

/** When the socket has used up its retries a subscription ends, and is taken out again later. */
const forGood = <Event,>(events: Observable<Event>): Observable<Event> =>
  events.pipe(retry({ delay: RETRY }), repeat({ delay: RETRY }));

/** A new item comes with its id, so the marks of a whole crowd move without a query. */
function listen(
  client: ApolloClient,
  reader: Reader,
  hasNews: boolean,
  alert: (message: PushMessage) => void,
): () => void {
  const unread = { query: UnreadNotificationsDocument, variables: reader };
  const inDoubt = new Subject<void>();
  function add(change: (known: Unread) => Partial<Unread>): void {
    const known = client.readQuery(unread)?.unreadNotifications;
    if (!known) return inDoubt.next();
    client.writeQuery({ ...unread, data: { unreadNotifications: { ...known, ...change(known) } } });
  }
  const fetchPolicy = 'no-cache';
  const { editionId } = reader;
  const news = hasNews
    ? client.subscribe({ query: NewsPublishedDocument, variables: reader, fetchPolicy })
    : EMPTY;
  const notices = client.subscribe({
    query: NoticeArrivedDocument,
    variables: { editionId },
    fetchPolicy,
  });

  const listening = [
    forGood(news).subscribe(({ data }) => {
      if (!data) return;
      const item = data.newsPublished;
      if (item) add(({ newsIds }) => ({ newsIds: [...new Set([...newsIds, item.id])] }));
      else inDoubt.next();
      heardFromHub.next();
    }),
    forGood(notices).subscribe(({ data }) => {
      if (!data) return;
      const notice = data.noticeArrived;
      if (!notice) inDoubt.next();
      if (notice?.inInbox)
        add(({ noticeTags }) => ({ noticeTags: [...new Set([...noticeTags, notice.noticeTag])] }));
      if (notice?.inInbox !== false) heardFromHub.next();
      if (notice?.alerts) alert(notice);
    }),
    merge(changedHere, spreadOver(inDoubt, MARKS_SPREAD)).subscribe(() => {
      client.query({ ...unread, fetchPolicy: 'network-only' }).catch(() => null);
    }),
  ];
  return () => listening.forEach((each) => each.unsubscribe());
}

/** Listens for as long as the menus are shown. It draws nothing. */
export function LiveNews(): ReactNode {
  const client = useApolloClient();
  const { editionId, locale } = useReader();
  const hasNews = useModule('NEWS', 'PUSH');
  const alert = useEffectEvent(useAlert());
  useEffect(
    () => listen(client, { editionId, locale }, hasNews, (message) => alert(message)),
    [client, editionId, locale, hasNews],
  );
  return null;
}
