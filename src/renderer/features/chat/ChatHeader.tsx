import { ActionIcon, Menu, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ArrowLeft, EllipsisVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Thread } from '#renderer/domain/chat/thread.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { PersonLink } from '#renderer/domain/PersonLink.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { can } from '#shared/roles.ts';
import classes from './ChatPage.module.css';
import { ChatPicture } from './ChatPicture.tsx';
import { nameOf } from './name-of.ts';
import { RenameChatRoomDocument, SetChatRoomClosedDocument } from './operations.generated.ts';
import { RoomDialog } from './RoomDialog.tsx';

function RoomMenu({ room, name }: { room: Thread; name: string }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const place = { editionId: useSite().editionId, conversationId: room.id };
  const [renaming, { open, close }] = useDisclosure();
  const toggle = useAction(() =>
    write(SetChatRoomClosedDocument, { ...place, closed: !room.isClosed }),
  );
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            variant="default"
            size="lg"
            aria-label={t('chat.room.manage')}
            loading={toggle.busy}
          >
            <EllipsisVertical size={18} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={open}>{t('chat.room.rename')}</Menu.Item>
          <Menu.Item onClick={() => toggle.run()}>
            {t(room.isClosed ? 'chat.room.reopen' : 'chat.room.close')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {renaming && (
        <RoomDialog
          heading={t('chat.room.rename')}
          verb={t('app.save')}
          title={name}
          onSave={(title) => write(RenameChatRoomDocument, { ...place, title })}
          onClose={close}
        />
      )}
    </>
  );
}

function Subject({ thread }: { thread: Thread }): ReactNode {
  const { t, i18n } = useTranslation();
  const isAdmin = can(useViewer().roles, 'organise');
  const { kind, people } = thread;
  const [person] = people;
  if (kind === 'direct' && person) {
    return (
      <PersonLink accountId={person.id} className={classes.person}>
        <PersonLine person={person} />
      </PersonLink>
    );
  }
  const chat = { ...thread, person: null, names: people.map((one) => one.name) };
  const name = nameOf(t, i18n.language, chat);
  const members = [...people.map((one) => one.name || t('app.unnamed')), t('chat.you')];
  return (
    <>
      <ChatPicture chat={chat} />
      <div className={classes.words}>
        <Title order={2} size="h5" lineClamp={1}>
          {name}
        </Title>
        <Text size="sm" c="dimmed" truncate>
          {kind === 'room' && t('chat.public')}
          {kind === 'group' &&
            new Intl.ListFormat(i18n.language, { style: 'narrow' }).format(members)}
        </Text>
      </div>
      {kind === 'room' && isAdmin && <RoomMenu room={thread} name={name} />}
    </>
  );
}

export function ChatHeader({ thread }: { thread?: Thread }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={classes.header}>
      <ActionIcon
        component={Link}
        to="/chat"
        hiddenFrom="md"
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={t('chat.back')}
      >
        <ArrowLeft size={22} aria-hidden />
      </ActionIcon>
      {thread && <Subject thread={thread} />}
    </div>
  );
}
