import type { ReactNode } from 'react';

export function StandOffers(_props: { standId: number }): ReactNode {
  return null;
}
