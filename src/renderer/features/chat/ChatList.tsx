import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { merge } from 'rxjs';
import { useChatTime } from '#renderer/domain/chat/use-chat-time.ts';
import { useChanges } from '#renderer/domain/hub/changes.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useModule } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useKeptState } from '#renderer/ui/going-back.ts';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { CHAT_LIMITS, chatPath } from '#shared/chat.ts';
import { fold } from '#shared/fold.ts';
import { can } from '#shared/roles.ts';
import { SECOND } from '#shared/time.ts';
import classes from './ChatPage.module.css';
import { ChatRow } from './ChatRow.tsx';
import { nameOf } from './name-of.ts';
import {
  ChatRoomsChangedDocument,
  ChatsChangedDocument,
  ChatsDocument,
  CreateChatRoomDocument,
  type ConversationSummaryFragment,
} from './operations.generated.ts';
import { RoomDialog } from './RoomDialog.tsx';

const TYPING_PAUSE_MS = 250;

function NewRoom(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const [opened, { open, close }] = useDisclosure();
  async function create(title: string): Promise<void> {
    const { createChatRoom: id } = await write(CreateChatRoomDocument, { title });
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
  const { t, i18n } = useTranslation();
  const { brief } = useChatTime();
  const isAdmin = can(useViewer().roles, 'organise');
  const hasDirectory = useModule('NETWORKING');
  const [typed, setTyped] = useKeptState('typed', '');
  const [search] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  // A busy room would otherwise have everyone ask for their list at every message.
  const live = merge(
    useChanges(ChatsChangedDocument, SECOND / 2),
    useChanges(ChatRoomsChangedDocument, 5 * SECOND),
  );
  const options = { live, poll: 20 * SECOND, paged: true, keepsLast: true, offline: !search };
  const list = useRead(ChatsDocument, { search }, options);
  const chats = list.data?.chats;
  const rooms =
    chats?.rooms.filter((room) => fold(nameOf(t, i18n.language, room)).includes(fold(search))) ??
    [];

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
        {list.isStale && <StaleNote />}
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
            loading={list.loading}
            onClick={() => void list.more()}
          >
            {t('chat.more')}
          </Button>
        )}
        {!chats && <Waiting part {...list} />}
      </nav>
    </div>
  );
}
