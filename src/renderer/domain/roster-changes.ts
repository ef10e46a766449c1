import type { ApolloClient } from '@apollo/client';
import {
  asyncScheduler,
  interval,
  merge,
  NEVER,
  repeat,
  retry,
  throttleTime,
  endWith,
  type Observable,
} from 'rxjs';
import type { Subscribe } from '#renderer/ui/use-live.ts';
import { RosterChangedDocument } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';

/** Also how soon a page notices that the hub has gone, or is back. */
const HEARTBEAT = 10 * SECOND;

/** Says when an edition's tickets or scans may have changed, at most once in `calmMs`. */
export function watchRoster(
  client: ApolloClient,
  editionId: number,
  calmMs: number,
  ownChanges: Observable<unknown> = NEVER,
): Subscribe {
  return (listener) => {
    // When the socket has used up its retries the subscription ends, and is taken out again later.
    const othersChanges = client
      .subscribe({
        query: RosterChangedDocument,
        variables: { editionId },
        fetchPolicy: 'no-cache',
      })
      .pipe(
        endWith(null),
        retry({ delay: HEARTBEAT }),
        repeat({ delay: HEARTBEAT }),
        throttleTime(calmMs, asyncScheduler, { leading: true, trailing: true }),
      );
    const watching = merge(othersChanges, ownChanges, interval(HEARTBEAT)).subscribe(() =>
      listener(),
    );
    return () => watching.unsubscribe();
  };
}
