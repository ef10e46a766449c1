import { useApolloClient } from '@apollo/client/react';
import { mutate } from '#renderer/domain/api.ts';
import { useScanQueue, type WaitingScans } from '#renderer/domain/card-scans/use-scan-queue.ts';
import { useSite } from '#renderer/domain/site.ts';
import { swapChoicesSchema, type SwapChoices } from '#shared/contacts.ts';
import { SwapContactDocument, type HeldContactFragment } from '#shared/generated/graphql.ts';

/** The contact scans on this device, which are sent for as long as the screen is up. */
export function useSwaps(
  onSwapped?: (contact: HeldContactFragment, choices: SwapChoices) => void,
): WaitingScans<SwapChoices> {
  const client = useApolloClient();
  const { editionId } = useSite();
  return useScanQueue('contacts', swapChoicesSchema, async (scan) => {
    const { scanId, readings, scannedAt, extra } = scan;
    const input = { scanId, readings, scannedAt, ...extra };
    const { swapContact } = await mutate(client, SwapContactDocument, { editionId, input });
    client.cache.evict({ fieldName: 'contacts' });
    if (swapContact) onSwapped?.(swapContact, extra);
  });
}
