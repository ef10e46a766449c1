import { useApolloClient } from '@apollo/client/react';
import { SetPersonBlockedDocument } from '#shared/generated/graphql.ts';
import { mutate } from './api.ts';
import { useSite } from './site.ts';

const LISTS_OF_PEOPLE = ['peopleDirectory', 'peopleMatches', 'blockedPeople', 'contacts'];

/** Blocks or unblocks someone, and has every list of people fetched again. */
export function useBlocking(): (accountId: number, blocked: boolean) => Promise<void> {
  const client = useApolloClient();
  const { editionId } = useSite();
  return async (accountId, blocked) => {
    await mutate(client, SetPersonBlockedDocument, { editionId, accountId, blocked });
    for (const fieldName of LISTS_OF_PEOPLE) client.cache.evict({ fieldName });
  };
}
