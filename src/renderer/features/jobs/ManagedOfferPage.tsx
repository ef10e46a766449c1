import type { ReactNode } from 'react';

export default function ManagedOfferPage(): ReactNode {
  return null;
}
