import type { ReactNode } from 'react';

export function StandLeads(_props: { standId: number }): ReactNode {
  return null;
}
