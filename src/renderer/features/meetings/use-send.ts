import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { mutate } from '#renderer/domain/api.ts';
import { meetingsChangedHere } from '#renderer/domain/meeting-changes.ts';
import { useSite } from '#renderer/domain/site.ts';

type Send = <Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: Omit<Variables, 'editionId'>,
) => Promise<Data>;

/** Sends a change for this edition. The screen is refreshed on a refusal too, which it may explain. */
export function useSend(): Send {
  const client = useApolloClient();
  const { editionId } = useSite();
  return (mutation, variables) =>
    mutate(client, mutation, { ...variables, editionId } as never).finally(() =>
      meetingsChangedHere.next(),
    );
}
