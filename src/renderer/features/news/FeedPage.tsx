import { Stack } from '@mantine/core';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { newsPath } from '#shared/news.ts';
import { idIn } from './address.ts';
import { useNewsChanges, useReader, useUnread } from './changes.ts';
import classes from './News.module.css';
import { MarkNewsReadDocument, NewsDocument, NewsFeedsDocument } from './operations.generated.ts';
import { Card, OutsideButton } from './parts.tsx';
import { Tabs } from './Tabs.tsx';

const ALL = '/notifications/all';

function Items({ areaId }: { areaId?: number }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const reader = useReader();
  const live = useNewsChanges();
  const read = useAction((id: number) => write(MarkNewsReadDocument, { ...reader, id }));
  const empty = (
    <Notice icon={Newspaper} title={t('news.feed.emptyTitle')} text={t('news.feed.emptyText')} />
  );
  return (
    <PagedList
      offline
      live={live}
      query={NewsDocument}
      variables={{ ...reader, areaId }}
      empty={empty}
    >
      {(items) =>
        items.map(({ id, title, summary, link, sentAt, isRead, ...looks }) => (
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
        ))
      }
    </PagedList>
  );
}

export default function FeedPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const reader = useReader();
  const { id_news: feed } = useParams();
  const { data, loading } = useRead(NewsFeedsDocument, reader, {
    offline: true,
    live: useNewsChanges(),
  });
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
  const markAll = (): Promise<unknown> => write(MarkNewsReadDocument, { ...reader, areaId });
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
