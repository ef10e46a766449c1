import type { ReactNode } from 'react';

export default function InboxMark(): ReactNode {
  return null;
}
