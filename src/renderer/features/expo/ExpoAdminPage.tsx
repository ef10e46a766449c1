import type { ReactNode } from 'react';

export default function ExpoAdminPage(): ReactNode {
  return null;
}
