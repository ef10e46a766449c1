import type { ReactNode } from 'react';

export default function ScanContactPage(): ReactNode {
  return null;
}
