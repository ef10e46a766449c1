import type { ReactNode } from 'react';

export default function PagesPage(): ReactNode {
  return null;
}
