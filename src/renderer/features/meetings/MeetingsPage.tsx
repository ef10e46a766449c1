import type { ReactNode } from 'react';

export default function MeetingsPage(): ReactNode {
  return null;
}
