import type { ReactNode } from 'react';

export default function PeoplePage(): ReactNode {
  return null;
}
