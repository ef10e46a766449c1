import type { ApolloClient } from '@apollo/client';
import { asyncScheduler, interval, merge, repeat, retry, Subject, tap, throttleTime } from 'rxjs';
import { ask, mutate } from '#renderer/domain/api.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { newRecordId } from '#shared/codes.ts';
import * as api from '#shared/generated/graphql.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { createRepeatFilter } from '#shared/scanning/repeats.ts';
import { SECOND } from '#shared/time.ts';
import type { Desk } from './desk.ts';

/** Also how soon the desk notices that the hub has gone, or is back. */
const HEARTBEAT = 10 * SECOND;

/** The desk of a browser. With no station behind it, it works only while the hub answers. */
export function hubDesk(client: ApolloClient, editionId: number): Desk {
  const repeats = createRepeatFilter(Date.now);
  const ownChanges = new Subject<void>();
  /** A scan whose answer was lost. Tried again, it keeps its id, so the hub does not call it a second entry. */
  let unanswered: { key: string; scanId: string } | null = null;

  return {
    async scan(request) {
      if ('readings' in request && repeats.isRepeat(candidateCodes(request.readings)[0] ?? ''))
        return null;
      const key = JSON.stringify(request);
      const scanId = unanswered?.key === key ? unanswered.scanId : newRecordId();
      unanswered = null;
      try {
        return (
          await mutate(client, api.DeskScanDocument, { editionId, input: { ...request, scanId } })
        ).deskScan;
      } catch (error) {
        if (refusalOf(error).code === 'error.hub_unreachable') unanswered = { key, scanId };
        repeats.forget();
        throw error;
      } finally {
        ownChanges.next();
      }
    },
    async undo(request) {
      await mutate(client, api.UndoScanDocument, { editionId, ...request });
      repeats.forget();
      ownChanges.next();
    },
    knows: async (readings) =>
      (await ask(client, api.KnowsCodeDocument, { editionId, readings })).knowsCode,
    search: async (query) =>
      (await ask(client, api.SearchTicketsDocument, { editionId, query })).searchTickets,
    badgePicture: async (ticketId) =>
      (await ask(client, api.BadgePictureDocument, { editionId, ticketId })).badgePicture,
    overview: async () => ({
      ...(await ask(client, api.DeskOverviewDocument, { editionId })),
      station: null,
    }),
    onChange(listener) {
      // When the socket has used up its retries the subscription ends, and is taken out again later.
      const othersChanges = client
        .subscribe({
          query: api.RosterChangedDocument,
          variables: { editionId },
          fetchPolicy: 'no-cache',
        })
        .pipe(
          tap({ complete: listener }),
          retry({ delay: HEARTBEAT }),
          repeat({ delay: HEARTBEAT }),
          throttleTime(SECOND / 2, asyncScheduler, { leading: true, trailing: true }),
        );
      const watching = merge(othersChanges, ownChanges, interval(HEARTBEAT)).subscribe(() =>
        listener(),
      );
      return () => watching.unsubscribe();
    },
    printer: null,
  };
}
