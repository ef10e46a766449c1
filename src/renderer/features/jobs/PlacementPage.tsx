import type { ReactNode } from 'react';

export default function PlacementPage(): ReactNode {
  return null;
}
