import type { ReactNode } from 'react';

export default function CompaniesPage(): ReactNode {
  return null;
}
