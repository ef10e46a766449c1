import { Badge, Group, Text, VisuallyHidden } from '@mantine/core';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { CHAT_LIMITS, chatPath } from '#shared/chat.ts';
import { clip } from '#shared/push.ts';
import classes from './ChatPage.module.css';
import { ChatPicture } from './ChatPicture.tsx';
import { nameOf } from './name-of.ts';
import type { ConversationSummaryFragment } from './operations.generated.ts';

/** More than a row shows, and less than a screen reader should have to read out. */
const PREVIEW = 120;

function previewOf(t: TFunction, { kind, isClosed, last }: ConversationSummaryFragment): string {
  if (isClosed) return t('chat.closed');
  if (!last) return t('chat.noMessages');
  const body = clip(last.body ?? '', PREVIEW);
  if (last.key === null && kind === 'direct') return body;
  return `${last.key === null ? last.author?.name || t('app.unnamed') : t('chat.you')}: ${body}`;
}

interface Props {
  chat: ConversationSummaryFragment;
  time: string | null;
  isCurrent: boolean;
}

export function ChatRow({ chat, time, isCurrent }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { unread } = chat;
  return (
    <Link
      to={chatPath(chat.id)}
      className={classes.row}
      aria-current={isCurrent ? 'page' : undefined}
    >
      <ChatPicture chat={chat} />
      <div className={classes.words}>
        <Group gap="xs" wrap="nowrap">
          <Text fw={unread > 0 ? 700 : 550} truncate flex={1}>
            {nameOf(t, i18n.language, chat)}
          </Text>
          <Text size="xs" c="dimmed">
            {time}
          </Text>
        </Group>
        <Group gap="xs" wrap="nowrap">
          <Text size="sm" c={unread > 0 ? undefined : 'dimmed'} truncate flex={1}>
            {previewOf(t, chat)}
          </Text>
          {unread > 0 && (
            <Badge color={chat.kind === 'room' ? 'gray.7' : undefined} px={7} flex="none">
              <span aria-hidden>{unread < CHAT_LIMITS.unread ? unread : `${unread - 1}+`}</span>
              <VisuallyHidden>{t('app.unread', { count: unread })}</VisuallyHidden>
            </Badge>
          )}
        </Group>
      </div>
    </Link>
  );
}
