import type { ReactNode } from 'react';

export default function ExpoPage(): ReactNode {
  return null;
}
