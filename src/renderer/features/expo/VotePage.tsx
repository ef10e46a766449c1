import type { ReactNode } from 'react';

export default function VotePage(): ReactNode {
  return null;
}
