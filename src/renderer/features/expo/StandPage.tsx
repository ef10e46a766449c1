import type { ReactNode } from 'react';

export default function StandPage(): ReactNode {
  return null;
}
