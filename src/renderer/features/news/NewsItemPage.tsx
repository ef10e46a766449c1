import { useApolloClient } from '@apollo/client/react';
import { Container } from '@mantine/core';
import { Newspaper } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { mutate } from '#renderer/domain/api.ts';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { useSite } from '#renderer/domain/site.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { MarkNewsReadDocument, NewsItemDocument } from '#shared/generated/graphql.ts';
import { idIn } from './address.ts';
import { changedHere, useRefetchOnChange } from './changes.ts';
import { Article, Waiting } from './parts.tsx';

export default function NewsItemPage(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const params = useParams();
  const id = idIn(params.id_single_news);
  const query = useOfflineQuery(NewsItemDocument, { editionId, id });
  useRefetchOnChange(query.refetch);
  const item = query.data?.newsItem;

  const isToMark = item?.isRead === false && !query.isStale;
  useEffect(() => {
    if (!isToMark) return;
    // If the hub cannot be told, the item simply stays unread.
    mutate(client, MarkNewsReadDocument, { editionId, id })
      .then(() => changedHere.next())
      .catch(() => null);
  }, [client, editionId, id, isToMark]);

  const back = (
    <BackLink to={`/notifications/${idIn(params.id_news) || 'all'}`} label={t('news.feed.back')} />
  );
  if (refusalOf(query.error).code === 'error.announcement_gone') {
    return (
      <Notice icon={Newspaper} title={t('news.feed.goneTitle')} text={t('error.announcement_gone')}>
        {back}
      </Notice>
    );
  }
  if (!item) return <Waiting query={query} />;
  return (
    <Container size={720} p={0}>
      {back}
      {query.isStale && <StaleNote />}
      <Article {...item} at={item.sentAt} />
    </Container>
  );
}
