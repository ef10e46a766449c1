import type { ReactNode } from 'react';

export default function BenefitsPage(): ReactNode {
  return null;
}
