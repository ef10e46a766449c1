import type { ReactNode } from 'react';

export default function TicketTypesPage(): ReactNode {
  return null;
}
