import { useApolloClient } from '@apollo/client/react';
import { useCallback, useState } from 'react';
import { ask } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { usePolled, type Polled } from '#renderer/ui/use-polled.ts';
import type { AttendeeFilter, AttendeeOrder } from '#shared/attendees.ts';
import { AttendeesDocument, BulkOverviewDocument } from '#shared/generated/graphql.ts';
import type { AttendeesQuery, BulkOverviewQuery } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';

export type AttendeePage = AttendeesQuery['attendees'];
export type Attendee = AttendeePage['attendees'][number];
export type TicketTypes = AttendeePage['ticketTypes'];
export type Overview = BulkOverviewQuery['bulkOverview'];

export interface View {
  filter: AttendeeFilter;
  order: AttendeeOrder;
  page: number;
}

/** Asks often while the hub is at work, and seldom otherwise. */
export const paceOf = (isBusy: boolean): number => (isBusy ? 1.5 : 10) * SECOND;

/** The last page stays in `value` while another view loads, and `isCurrent` is false meanwhile. */
export function useAttendees(
  view: View,
  isBusy: boolean,
): Polled<AttendeePage> & { isCurrent: boolean } {
  const client = useApolloClient();
  const { editionId } = useSite();
  const load = useCallback(
    async () => (await ask(client, AttendeesDocument, { editionId, ...view })).attendees,
    [client, editionId, view],
  );
  const polled = usePolled(load, paceOf(isBusy));
  const [last, setLast] = useState(polled.value);
  if (polled.value && polled.value !== last) setLast(polled.value);
  return { ...polled, value: polled.value ?? last, isCurrent: polled.value !== undefined };
}

export function useOverview(): Polled<Overview> & { isBusy: boolean } {
  const client = useApolloClient();
  const { editionId } = useSite();
  const [isBusy, setBusy] = useState(false);
  const load = useCallback(async () => {
    const { bulkOverview } = await ask(client, BulkOverviewDocument, { editionId });
    setBusy(bulkOverview.tasks.some(({ waiting }) => waiting > 0));
    return bulkOverview;
  }, [client, editionId]);
  return { ...usePolled(load, paceOf(isBusy)), isBusy };
}
