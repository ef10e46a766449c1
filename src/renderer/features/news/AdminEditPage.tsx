import type { ReactNode } from 'react';

export default function AdminEditPage(): ReactNode {
  return null;
}
