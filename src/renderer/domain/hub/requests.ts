// Single requests, for code that is not a screen's own reading or writing: see useRead and useWrite.
import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { Refusal } from '#shared/refusal.ts';

export interface Sending {
  /** The hub does one thing for one id, however often it is sent. By default, a new one. */
  requestId?: string;
  /** How long to wait for the answer, for work that takes the hub longer than usual. */
  patience?: number;
}

function required<Data>({ data }: { data?: unknown }): Data {
  if (!data) throw new Refusal('error.no_content');
  return data as Data;
}

/** A name or a ticket code in a URL would end up in a proxy's log, so any words go by POST. */
const hasWords = ({ locale: _, ...variables }: OperationVariables): boolean =>
  Object.values(variables).some((value) => value && !['number', 'boolean'].includes(typeof value));

export async function ask<Data, Variables extends OperationVariables>(
  client: ApolloClient,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  sending: Pick<Sending, 'patience'> = {},
): Promise<Data> {
  const context = { ...sending, queryDeduplication: false, confidential: hasWords(variables) };
  return required(await client.query({ query, variables, fetchPolicy: 'no-cache', context }));
}

/** For what the app says by itself, such as "is typing". Nothing on the screen is read again. */
export async function tell<Data, Variables extends OperationVariables>(
  client: ApolloClient,
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  sending: Sending = {},
): Promise<Data> {
  const context = { ...sending };
  return required(await client.mutate({ mutation, variables, fetchPolicy: 'no-cache', context }));
}
