import { useApolloClient } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { mutate } from '#renderer/domain/api.ts';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import {
  MarkNewsReadDocument,
  NewsDocument,
  NewsFeedsDocument,
} from '#shared/generated/graphql.ts';
import { newsPath } from '#shared/news.ts';
import { idIn } from './address.ts';
import { changedHere, useReader, useRefetchOnChange, useUnread } from './changes.ts';
import classes from './News.module.css';
import { Card, More, OutsideButton, Waiting } from './parts.tsx';
import { Tabs } from './Tabs.tsx';

const ALL = '/notifications/all';

function Items({ areaId, after }: { areaId?: number; after?: string }): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const reader = useReader();
  const query = useOfflineQuery(NewsDocument, { ...reader, areaId, after });
  useRefetchOnChange(query.refetch);
  const read = useAction(async (id: number) => {
    await mutate(client, MarkNewsReadDocument, { ...reader, id });
    changedHere.next();
  });
  if (!query.data) return <Waiting query={query} />;
  const { items, next } = query.data.news;
  if (items.length === 0 && !after)
    return (
      <Notice icon={Newspaper} title={t('news.feed.emptyTitle')} text={t('news.feed.emptyText')} />
    );

  return (
    <>
      {query.isStale && !after && <StaleNote />}
      {items.map(({ id, title, summary, link, sentAt, isRead, ...looks }) => (
        <Card
          key={id}
          {...looks}
          title={
            <Link to={newsPath(id, areaId)} className={classes.cover}>
              {title}
            </Link>
          }
          text={summary}
          at={sentAt}
          sign={Newspaper}
          isUnread={!isRead}
        >
          {link && <OutsideButton link={link} onClick={() => read.run(id)} />}
        </Card>
      ))}
      {next && (
        <More>
          <Items areaId={areaId} after={next} />
        </More>
      )}
    </>
  );
}

export default function FeedPage(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const reader = useReader();
  const { id_news: feed } = useParams();
  const { data, loading, refetch } = useOfflineQuery(NewsFeedsDocument, reader);
  useRefetchOnChange(refetch);
  const unread = useUnread().newsIds.length;
  const areaId = feed === 'all' ? undefined : idIn(feed);
  const areas = data?.newsFeeds ?? [];
  const area = areas.find(({ id }) => id === areaId);
  if (areaId !== undefined && data && !loading && !area) return <Navigate to={ALL} replace />;

  const tabs = [
    { to: ALL, name: t('news.feed.all'), isCurrent: areaId === undefined, unread },
    ...areas.map((each) => ({
      ...each,
      to: `/notifications/${each.id}`,
      isCurrent: each === area,
    })),
  ];
  const markAll = (): Promise<unknown> =>
    mutate(client, MarkNewsReadDocument, { ...reader, areaId });
  return (
    <Page title={t('news.feed.title')} text={t('news.feed.text')} width={720}>
      <Tabs
        label={t('news.feed.areas')}
        tabs={tabs}
        markAll={(area?.unread ?? unread) > 0 ? markAll : undefined}
      />
      <Stack gap="sm">
        <Items key={areaId} areaId={areaId} />
      </Stack>
    </Page>
  );
}
