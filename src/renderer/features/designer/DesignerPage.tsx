import type { ReactNode } from 'react';

export default function DesignerPage(): ReactNode {
  return null;
}
