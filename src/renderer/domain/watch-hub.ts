import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import {
  asyncScheduler,
  endWith,
  interval,
  merge,
  NEVER,
  repeat,
  retry,
  throttleTime,
  type Observable,
} from 'rxjs';
import type { Subscribe } from '#renderer/ui/use-live.ts';
import { SECOND } from '#shared/time.ts';

const RETRY = 10 * SECOND;

interface Pace {
  /** It speaks at most once in this long. */
  calmMs: number;
  /** And at least once in this long, which is how a page notices that the hub has gone, or is back. */
  heartbeatMs?: number;
  ownChanges?: Observable<unknown>;
}

/** Says when to ask again, given a subscription that fires on every change. */
export function watchHub<Variables extends OperationVariables>(
  client: ApolloClient,
  query: TypedDocumentNode<unknown, Variables>,
  variables: NoInfer<Variables>,
  { calmMs, heartbeatMs = RETRY, ownChanges = NEVER }: Pace,
): Subscribe {
  return (listener) => {
    // When the socket has used up its retries the subscription ends, and is taken out again later.
    const othersChanges = client
      .subscribe({ query, variables, fetchPolicy: 'no-cache' })
      .pipe(
        endWith(null),
        retry({ delay: RETRY }),
        repeat({ delay: RETRY }),
        throttleTime(calmMs, asyncScheduler, { leading: true, trailing: true }),
      );
    const watching = merge(othersChanges, ownChanges, interval(heartbeatMs)).subscribe(() =>
      listener(),
    );
    return () => watching.unsubscribe();
  };
}
