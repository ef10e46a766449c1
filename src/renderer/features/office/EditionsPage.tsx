import type { ReactNode } from 'react';

export default function EditionsPage(): ReactNode {
  return null;
}
