import type { ReactNode } from 'react';

export default function PersonPage(): ReactNode {
  return null;
}
