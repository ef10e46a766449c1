import { useApolloClient } from '@apollo/client/react';
import { Button, Center, Group, Loader, Stack, Text, Title } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { mutate } from '#renderer/domain/api.ts';
import { useChatTime } from '#renderer/domain/chat/use-chat-time.ts';
import { useModule, useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { CHAT_LIMITS, chatPath } from '#shared/chat.ts';
import { fold } from '#shared/fold.ts';
import { CreateChatRoomDocument } from '#shared/generated/graphql.ts';
import type { ConversationSummaryFragment } from '#shared/generated/graphql.ts';
import { can } from '#shared/roles.ts';
import classes from './ChatPage.module.css';
import { ChatRow } from './ChatRow.tsx';
import { nameOf } from './name-of.ts';
import { RoomDialog } from './RoomDialog.tsx';
import { listChanged, useChatList } from './use-chat-list.ts';

const TYPING_PAUSE_MS = 250;

function NewRoom(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const navigate = useNavigate();
  const { editionId } = useSite();
  const [opened, { open, close }] = useDisclosure();
  async function create(title: string): Promise<void> {
    const { createChatRoom: id } = await mutate(client, CreateChatRoomDocument, {
      editionId,
      title,
    });
    await navigate(chatPath(id));
  }
  return (
    <>
      <Button
        variant="default"
        size="xs"
        leftSection={<Plus size={14} aria-hidden />}
        onClick={open}
      >
        {t('chat.room.new')}
      </Button>
      {opened && (
        <RoomDialog
          heading={t('chat.room.new')}
          verb={t('chat.room.create')}
          title=""
          onSave={create}
          onClose={close}
        />
      )}
    </>
  );
}

export function ChatList({ currentId }: { currentId?: number }): ReactNode {
  const { t } = useTranslation();
  const { brief } = useChatTime();
  const isAdmin = can(useViewer().roles, 'organise');
  const hasDirectory = useModule('NETWORKING');
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const [pages, setPages] = useState(1);
  const { chats, error, isLoading } = useChatList(search, pages);
  const rooms = chats?.rooms.filter((room) => fold(nameOf(t, room)).includes(fold(search))) ?? [];

  const section = (title: string, rows: ConversationSummaryFragment[]): ReactNode => (
    <>
      <h2 className={classes.heading}>{title}</h2>
      {rows.map((chat) => (
        <ChatRow
          key={chat.id}
          chat={chat}
          time={chat.last && brief(chat.last.sentAt)}
          isCurrent={chat.id === currentId}
        />
      ))}
    </>
  );

  return (
    <div className={classes.list}>
      <Stack gap="xs" p="sm" pb={4}>
        <Group justify="space-between">
          <Title order={1} size="h3">
            {t('chat.title')}
          </Title>
          {isAdmin && <NewRoom />}
        </Group>
        <SearchInput
          prompt={t('chat.search')}
          maxLength={CHAT_LIMITS.search}
          value={typed}
          onType={setTyped}
        />
      </Stack>
      <nav className={classes.rows} aria-label={t('chat.conversations')}>
        {chats && error !== undefined && <StaleNote />}
        {rooms.length > 0 && section(t('chat.rooms'), rooms)}
        {chats && section(t('chat.conversations'), chats.items)}
        {chats?.items.length === 0 && (
          <Stack gap="xs" px="xs" align="flex-start">
            <Text size="sm" c="dimmed">
              {t(search ? 'chat.noMatch' : 'chat.none')}
            </Text>
            {hasDirectory && (
              <Button component={Link} to="/people/networking" size="xs" variant="default">
                {t('chat.findPeople')}
              </Button>
            )}
          </Stack>
        )}
        {chats?.next && (
          <Button
            variant="default"
            fullWidth
            mt="xs"
            loading={isLoading}
            onClick={() => setPages(pages + 1)}
          >
            {t('chat.more')}
          </Button>
        )}
        {!chats && (
          <Center py="xl">
            {isLoading ? (
              <Loader component="output" aria-label={t('app.loading')} />
            ) : (
              <Stack align="center">
                <ErrorAlert error={error} />
                <Button onClick={() => listChanged.next()}>{t('app.retry')}</Button>
              </Stack>
            )}
          </Center>
        )}
      </nav>
    </div>
  );
}
