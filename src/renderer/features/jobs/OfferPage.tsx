import type { ReactNode } from 'react';

export default function OfferPage(): ReactNode {
  return null;
}
