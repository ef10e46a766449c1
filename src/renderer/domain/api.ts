// Calls whose answers are used once, or kept fresh by other means, and so skip Apollo's cache.
import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { Refusal } from '#shared/refusal.ts';

function required<Data>({ data }: { data?: unknown }): Data {
  if (!data) throw new Refusal('error.no_content');
  return data as Data;
}

export async function ask<Data, Variables extends OperationVariables>(
  client: ApolloClient,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  // By POST, since a name or a ticket code in a URL would end up in a proxy's log.
  const context = { queryDeduplication: false, confidential: true };
  return required(await client.query({ query, variables, fetchPolicy: 'no-cache', context }));
}

export async function mutate<Data, Variables extends OperationVariables>(
  client: ApolloClient,
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  return required(await client.mutate({ mutation, variables, fetchPolicy: 'no-cache' }));
}
