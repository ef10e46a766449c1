import type { ReactNode } from 'react';

export default function ApplicantsPage(): ReactNode {
  return null;
}
