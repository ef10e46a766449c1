import { Anchor, Button, Stack } from '@mantine/core';
import { Bell, CalendarClock, Handshake, Megaphone, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { INBOX_PATH, INBOX_STATUSES, type InboxStatus } from '#shared/news.ts';
import { useNewsChanges, useUnread } from './changes.ts';
import classes from './News.module.css';
import { InboxDocument, MarkInboxReadDocument } from './operations.generated.ts';
import { Card, OutsideButton } from './parts.tsx';
import { Tabs } from './Tabs.tsx';

const SIGNS = {
  news: Megaphone,
  chat: MessageCircle,
  timetable: CalendarClock,
  appointment: Handshake,
};

function Items({ status }: { status: InboxStatus }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const live = useNewsChanges();
  const read = useAction((id: number) => write(MarkInboxReadDocument, { id }));
  const empty = (
    <Notice icon={Bell} title={t('news.inbox.emptyTitle')} text={t('news.inbox.emptyText')} />
  );
  return (
    <PagedList offline live={live} query={InboxDocument} variables={{ status }} empty={empty}>
      {(items) =>
        items.map(({ id, category, title, body, path, link, createdAt, isRead, ...looks }) => {
          const markRead = isRead ? undefined : (): void => read.run(id);
          const heading =
            path === INBOX_PATH ? (
              title
            ) : (
              <Link to={path} className={classes.cover} onClick={markRead}>
                {title}
              </Link>
            );
          return (
            <Card
              key={id}
              {...looks}
              title={heading}
              text={body}
              at={createdAt}
              sign={SIGNS[category]}
              isUnread={!isRead}
            >
              {link && <OutsideButton link={link} onClick={markRead} />}
              {markRead && (
                <Button size="xs" variant="default" onClick={markRead}>
                  {t('news.inbox.markRead')}
                </Button>
              )}
            </Card>
          );
        })
      }
    </PagedList>
  );
}

export default function InboxPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const params = useParams();
  const status = INBOX_STATUSES.find((known) => known === params.status) ?? 'all';
  const unread = useUnread().noticeTags.length;
  const tabs = INBOX_STATUSES.map((each) => ({
    to: `${INBOX_PATH}/${each}`,
    name: t(`news.inbox.${each}`),
    isCurrent: each === status,
    unread: each === 'unread' ? unread : 0,
  }));
  const markAll = (): Promise<unknown> => write(MarkInboxReadDocument, {});
  return (
    <Page title={t('news.inbox.title')} text={t('news.inbox.text')} width={720}>
      <Tabs label={t('field.status')} tabs={tabs} markAll={unread > 0 ? markAll : undefined} />
      <Stack gap="sm">
        <Items key={status} status={status} />
        <Anchor component={Link} to="/user/notifications" size="sm" ta="center" underline="always">
          {t('news.inbox.settings')}
        </Anchor>
      </Stack>
    </Page>
  );
}
