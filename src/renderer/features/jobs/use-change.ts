import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { mutate } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';

const LISTS = ['jobOffers', 'myJobApplications', 'jobPosts'];

type Change = <Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Omit<Variables, 'editionId'>>,
) => Promise<Data>;

/** Sends a change for this edition, and has the lists of offers fetched again. */
export function useChange(lists = LISTS): Change {
  const client = useApolloClient();
  const { editionId } = useSite();
  return async (mutation, variables) => {
    const answer = await mutate(client, mutation, { ...variables, editionId } as never);
    for (const fieldName of lists) client.cache.evict({ fieldName });
    return answer;
  };
}
