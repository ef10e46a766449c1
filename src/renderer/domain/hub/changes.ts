import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { asyncScheduler, defer, endWith, map, repeat, retry, throttleTime } from 'rxjs';
import type { Observable } from 'rxjs';
import { useSite } from '#renderer/domain/site.ts';
import { SECOND } from '#shared/time.ts';

const RETRY = 10 * SECOND;

/**
 * A subscription's events, for good: when the socket has used up its retries it is taken out again
 * later. Nothing in place of an event says that some may have been missed.
 */
export const eventsOf = <Event, Variables extends OperationVariables>(
  client: ApolloClient,
  query: TypedDocumentNode<Event, Variables>,
  variables: NoInfer<Variables>,
): Observable<Event | undefined> =>
  defer(() => client.subscribe({ query, variables, fetchPolicy: 'no-cache' })).pipe(
    map(({ data }) => data as Event | undefined),
    endWith(undefined),
    retry({ delay: RETRY }),
    repeat({ delay: RETRY }),
  );

/** Speaks at once, then at most once in this long. */
export const calmed = (changes: Observable<unknown>, calmMs: number): Observable<unknown> =>
  changes.pipe(throttleTime(calmMs, asyncScheduler, { leading: true, trailing: true }));

/** For a read's `live`: a subscription that fires on every change in the edition. */
export function useChanges(
  subscription: TypedDocumentNode<unknown, { editionId: number }>,
  calmMs = SECOND,
): Observable<unknown> {
  const { editionId } = useSite();
  return calmed(eventsOf(useApolloClient(), subscription, { editionId }), calmMs);
}
