import type { ReactNode } from 'react';

export function CameraView(_props: {
  onScan: (readings: string[]) => void;
  place: 'desk' | 'kiosk';
}): ReactNode {
  return null;
}
