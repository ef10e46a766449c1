// How the pages of this feature hear that they should ask again.
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { audit, merge, Subject, timer, type Observable } from 'rxjs';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { useSite } from '#renderer/domain/site.ts';
import { UnreadNotificationsDocument } from '#shared/generated/graphql.ts';
import type { UnreadNotificationsQuery } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';

const PAGES_SPREAD = 2 * SECOND;

export const heardFromHub = new Subject<void>();
export const changedHere = new Subject<void>();

/** Every app hears of a change in the same instant, so each waits a while of its own. */
export const spreadOver = (source: Observable<void>, ms: number): Observable<void> =>
  source.pipe(audit(() => timer(Math.random() * ms)));

export function useRefetchOnChange(refetch: () => Promise<unknown>): void {
  const again = useEffectEvent(() => void refetch().catch(() => null));
  useEffect(() => {
    const changes = merge(changedHere, spreadOver(heardFromHub, PAGES_SPREAD));
    const listening = changes.subscribe(() => again());
    return () => listening.unsubscribe();
  }, []);
}

/** What most of these queries take. */
export function useReader(): { editionId: number; locale: string } {
  return { editionId: useSite().editionId, locale: useTranslation().i18n.language };
}

/** `LiveNews` keeps it up to date. */
export function useUnread(): UnreadNotificationsQuery['unreadNotifications'] {
  const { data } = useOfflineQuery(UnreadNotificationsDocument, useReader(), 'cache-first');
  return data?.unreadNotifications ?? { newsIds: [], noticeTags: [] };
}
