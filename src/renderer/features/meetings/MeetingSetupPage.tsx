import type { ReactNode } from 'react';

export default function MeetingSetupPage(): ReactNode {
  return null;
}
