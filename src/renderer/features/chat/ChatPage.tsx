import { Stack, Text, ThemeIcon } from '@mantine/core';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { Conversation } from '#renderer/domain/chat/Conversation.tsx';
import { rowId } from '#shared/inputs.ts';
import { ChatHeader } from './ChatHeader.tsx';
import { ChatList } from './ChatList.tsx';
import classes from './ChatPage.module.css';
import { OpenChat } from './OpenChat.tsx';

const idIn = (text?: string | null): number | undefined => rowId.safeParse(Number(text)).data;

/** The list and a conversation: side by side on a laptop, one at a time on a phone. */
export default function ChatPage(): ReactNode {
  const { t } = useTranslation();
  const params = useParams();
  const id = idIn(params.id);
  const withId = idIn(useSearchParams()[0].get('with'));
  if (params.id && !id) return <Navigate to="/chat" replace />;
  if (withId && !id) return <OpenChat key={withId} accountId={withId} />;

  return (
    <div className={classes.page} data-open={id ? true : undefined}>
      <ChatList currentId={id} />
      <div className={classes.pane}>
        {id ? (
          <Conversation conversationId={id} header={(thread) => <ChatHeader thread={thread} />} />
        ) : (
          <Stack h="100%" align="center" justify="center" p="md">
            <ThemeIcon variant="light" size={72} radius="xl">
              <MessagesSquare size={36} aria-hidden />
            </ThemeIcon>
            <Text c="dimmed" ta="center">
              {t('chat.choose')}
            </Text>
          </Stack>
        )}
      </div>
    </div>
  );
}
