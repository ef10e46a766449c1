import { useCallback } from 'react';
import type { DesktopApp } from '#renderer/domain/host.ts';
import { useLive } from '#renderer/ui/use-live.ts';
import type { PrintingOverview } from '#shared/ipc/print-calls.ts';

/** The station's printing settings, printers and queue, kept up to date. */
export function usePrinting({ call, onStationChange }: DesktopApp): {
  value: PrintingOverview | undefined;
  error: unknown;
} {
  return useLive(
    useCallback(() => call('print.overview', undefined), [call]),
    onStationChange,
  );
}
