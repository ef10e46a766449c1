import type { ReactNode } from 'react';

export default function SitePage(): ReactNode {
  return null;
}
