import type { ReactNode } from 'react';
import PrinterPage from '#renderer/features/printer/PrinterPage.tsx';
import { ScannerSettings } from '#renderer/features/scanner/ScannerSettings.tsx';

export default function DevicesPage(): ReactNode {
  return location.search === '?tab=scanner' ? <ScannerSettings /> : <PrinterPage />;
}
