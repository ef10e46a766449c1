import type { ReactNode } from 'react';

export default function AdminListPage(): ReactNode {
  return null;
}
