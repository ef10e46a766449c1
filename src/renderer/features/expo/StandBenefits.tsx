import type { ReactNode } from 'react';

export function StandBenefits(_props: { standId: number }): ReactNode {
  return null;
}
