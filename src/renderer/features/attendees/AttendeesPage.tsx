import type { ReactNode } from 'react';

export default function AttendeesPage(): ReactNode {
  return null;
}
