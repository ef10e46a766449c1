import type { ReactNode } from 'react';

export default function NewsItemPage(): ReactNode {
  return null;
}
