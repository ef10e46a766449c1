import { Paper, Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DesktopApp } from '#renderer/domain/host.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { homePrinter } from '#shared/print-settings.ts';
import { PrinterForm } from './PrinterForm.tsx';
import { usePrinting } from './use-printing.ts';

/** The printer's step of setting up an event. */
export function FirstPrinter(props: {
  app: DesktopApp;
  saveLabel: string;
  onSaved: () => void;
}): ReactNode {
  const { value: overview, error } = usePrinting(props.app);
  if (!overview) return error ? <ErrorAlert error={error} /> : <Skeleton h={360} />;
  return (
    <Paper withBorder p="lg">
      <PrinterForm
        {...props}
        overview={overview}
        printer={homePrinter(overview.settings.printers, undefined)}
      />
    </Paper>
  );
}
