import { Container } from '@mantine/core';
import { Newspaper } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { idIn } from './address.ts';
import { useNewsChanges } from './changes.ts';
import { MarkNewsReadDocument, NewsItemDocument } from './operations.generated.ts';
import { Article } from './parts.tsx';

export default function NewsItemPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const params = useParams();
  const id = idIn(params.id_single_news);
  const query = useRead(NewsItemDocument, { id }, { offline: true, live: useNewsChanges() });
  const item = query.data?.newsItem;

  const isToMark = item?.isRead === false && !query.isStale;
  useEffect(() => {
    if (!isToMark) return;
    // If the hub cannot be told, the item simply stays unread.
    write(MarkNewsReadDocument, { id }).catch(() => null);
  }, [write, id, isToMark]);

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
  if (!item) return <Waiting {...query} />;
  return (
    <Container size={720} p={0}>
      {back}
      {query.isStale && <StaleNote />}
      <Article {...item} at={item.sentAt} />
    </Container>
  );
}
