import type { ReactNode } from 'react';

export default function VotingAdminPage(): ReactNode {
  return null;
}
