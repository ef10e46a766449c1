import type { ReactNode } from 'react';

export function StandJobs(_props: { standId: number }): ReactNode {
  return null;
}
