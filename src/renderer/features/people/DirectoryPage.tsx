import type { ReactNode } from 'react';

export default function DirectoryPage(): ReactNode {
  return null;
}
