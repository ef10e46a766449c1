import type { ReactNode } from 'react';

export default function NewsMark(): ReactNode {
  return null;
}
