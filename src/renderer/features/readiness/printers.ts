import type { ApolloClient } from '@apollo/client';
import { ask } from '#renderer/domain/hub/requests.ts';
import type { DesktopApp } from '#renderer/domain/host.ts';
import { clientFor, savedPrintLink } from '#renderer/domain/print-link.ts';
import { newRecordId } from '#shared/codes.ts';
import { badgeContentSchema } from '#shared/print-protocol.ts';
import type { PrinterStatus } from '#shared/printing.ts';
import { TestBadgeDocument } from './operations.generated.ts';

export interface Printers {
  list: () => Promise<PrinterStatus[]>;
  printTest: (printerId: string) => Promise<unknown>;
}

export const stationPrinters = ({ call }: DesktopApp): Printers => ({
  list: async () => (await call('desk.printStatus', undefined)).printers,
  printTest: (printerId) => call('print.testPage', { printerId, page: 'badge' }),
});

/** Those of the print server that this browser is linked to, if there is one. */
export function browserPrinters(client: ApolloClient, editionId: number): Printers {
  const link = savedPrintLink();
  const server = link && clientFor(link);
  return {
    list: async () =>
      (await server?.printers())?.printers.map((printer) => ({ ...printer, virtual: false })) ?? [],
    async printTest(printer) {
      const { testBadge } = await ask(client, TestBadgeDocument, { editionId });
      const badge = badgeContentSchema.parse(testBadge);
      return server?.submit({ key: newRecordId(), printer, name: 'Foyer', badge });
    },
  };
}
