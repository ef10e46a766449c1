import type { ReactNode } from 'react';

export default function FeedPage(): ReactNode {
  return null;
}
