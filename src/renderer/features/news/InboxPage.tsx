import type { ReactNode } from 'react';

export default function InboxPage(): ReactNode {
  return null;
}
