import type { ReactNode } from 'react';
import { useChanges } from '#renderer/domain/hub/changes.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { UnreadMark } from '#renderer/ui/UnreadMark.tsx';
import { MINUTE } from '#shared/time.ts';
import { ChatsChangedDocument, UnreadChatMessagesDocument } from './operations.generated.ts';

export default function ChatMark(): ReactNode {
  const live = useChanges(ChatsChangedDocument);
  const { data } = useRead(UnreadChatMessagesDocument, {}, { live, poll: 2 * MINUTE });
  return <UnreadMark count={data?.unreadChatMessages ?? 0} />;
}
