import type { ReactNode } from 'react';

export default function OfferFormPage(): ReactNode {
  return null;
}
