import type { ReactNode } from 'react';

export default function ChatMark(): ReactNode {
  return null;
}
