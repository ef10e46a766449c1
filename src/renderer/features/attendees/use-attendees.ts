import type { AttendeeFilter, AttendeeOrder } from '#shared/attendees.ts';
import { SECOND } from '#shared/time.ts';
import type { AttendeesQuery, BulkOverviewQuery } from './operations.generated.ts';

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

export const isAtWork = (data?: BulkOverviewQuery): boolean =>
  data?.bulkOverview.tasks.some(({ waiting }) => waiting > 0) ?? false;
