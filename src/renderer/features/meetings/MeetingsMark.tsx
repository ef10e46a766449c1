import type { ReactNode } from 'react';

export default function MeetingsMark(): ReactNode {
  return null;
}
