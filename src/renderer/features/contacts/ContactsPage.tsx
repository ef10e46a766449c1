import type { ReactNode } from 'react';

export default function ContactsPage(): ReactNode {
  return null;
}
