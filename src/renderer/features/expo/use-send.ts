import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { mutate } from '#renderer/domain/api.ts';
import type { Reload } from '#renderer/domain/Asked.tsx';
import type { StandOfficeQuery } from '#shared/generated/graphql.ts';

export interface OfficeProps extends StandOfficeQuery {
  ids: { editionId: number; standId: number };
  reload: Reload;
}

type Send = <Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

/** Makes a change and shows its result. A change that was made never fails for want of the reload. */
export function useSend(reload: Reload): Send {
  const client = useApolloClient();
  return async (mutation, variables) => {
    const data = await mutate(client, mutation, variables);
    await reload().catch(() => null);
    return data;
  };
}
