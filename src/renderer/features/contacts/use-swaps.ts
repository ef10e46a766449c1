import { useScanQueue, type WaitingScans } from '#renderer/domain/card-scans/use-scan-queue.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { swapChoicesSchema, type SwapChoices } from '#shared/contacts.ts';
import { SwapContactDocument, type HeldContactFragment } from '#shared/generated/graphql.ts';

/** The contact scans on this device, which are sent for as long as the screen is up. */
export function useSwaps(
  onSwapped?: (contact: HeldContactFragment, choices: SwapChoices) => void,
): WaitingScans<SwapChoices> {
  const write = useWrite();
  return useScanQueue('contacts', swapChoicesSchema, async (scan) => {
    const { scanId, readings, scannedAt, extra } = scan;
    const input = { scanId, readings, scannedAt, ...extra };
    const { swapContact } = await write(SwapContactDocument, { input });
    if (swapContact) onSwapped?.(swapContact, extra);
  });
}
