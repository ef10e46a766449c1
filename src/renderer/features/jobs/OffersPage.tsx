import type { ReactNode } from 'react';

export default function OffersPage(): ReactNode {
  return null;
}
