import type { ReactNode } from 'react';

export default function ManagerPage(): ReactNode {
  return null;
}
