import type { ReactNode } from 'react';

export function ScannerSettings(): ReactNode {
  return null;
}
