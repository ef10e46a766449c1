import { ThemeIcon } from '@mantine/core';
import { Hash, Lock, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { PersonAvatar } from '#renderer/domain/PersonAvatar.tsx';
import type { ConversationSummaryFragment } from './operations.generated.ts';

const SIZE = 44;

type Pictured = Pick<ConversationSummaryFragment, 'kind' | 'isClosed' | 'person'>;

export function ChatPicture({ chat: { kind, isClosed, person } }: { chat: Pictured }): ReactNode {
  if (kind === 'direct')
    return <PersonAvatar name={person?.name ?? ''} src={person?.avatar} size={SIZE} />;
  const RoomIcon = isClosed ? Lock : Hash;
  const Icon = kind === 'group' ? UsersRound : RoomIcon;
  return (
    <ThemeIcon variant="light" size={SIZE} radius="md">
      <Icon size={22} aria-hidden />
    </ThemeIcon>
  );
}
