import type { ReactNode } from 'react';

export default function MyStandPage(): ReactNode {
  return null;
}
