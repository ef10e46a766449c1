import type { ReactNode } from 'react';
import { UnreadMark } from '#renderer/ui/UnreadMark.tsx';
import { useUnread } from './changes.ts';

export default function InboxMark(): ReactNode {
  return <UnreadMark count={useUnread().noticeTags.length} />;
}
