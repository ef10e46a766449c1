import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useHeard, useUnread, type Heard } from './changes.ts';
import { useAlert } from './use-alert.tsx';

const plus = <Item,>(known: Item[], item?: Item | false): Item[] =>
  item ? [...new Set([...known, item])] : known;

/** Listens for as long as the menus are shown. It draws nothing. */
export function LiveNews(): ReactNode {
  const heard = useHeard();
  const { amend } = useUnread().read;
  const alert = useAlert();
  const take = useEffectEvent(({ newsPublished: item, noticeArrived: notice }: Heard = {}) => {
    // What is new comes with its id, so the marks of a whole crowd move without a query.
    amend(({ unreadNotifications: known }) => ({
      unreadNotifications: {
        ...known,
        newsIds: plus(known.newsIds, item?.id),
        noticeTags: plus(known.noticeTags, notice?.inInbox && notice.noticeTag),
      },
    }));
    if (notice?.alerts) alert(notice);
  });
  useEffect(() => {
    const listening = heard.subscribe((event) => take(event));
    return () => listening.unsubscribe();
  }, [heard]);
  return null;
}
