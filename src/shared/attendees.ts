import { z } from 'zod';
import type { ExportParams } from './export.ts';
import { recordId, requiredText, rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { TICKET_STATUSES } from './roster.ts';
import { changesSchema } from './ticket-changes.ts';

export const ATTENDEE_LIMITS = {
  page: 50,
  /** Tickets picked one by one. "All that match" has no limit. */
  selection: 5000,
  /** Bulk actions of one edition that are still going through their tickets. */
  openTasks: 10,
  listedTasks: 5,
  listedFailures: 20,
  retentionDays: 3650,
  subject: 200,
  message: 10_000,
} as const;

/** Admins are warned by mail at least this long before an edition is anonymised by itself. */
export const RETENTION_NOTICE_DAYS = 7;

export const ATTENDEE_ORDERS = ['name', 'company', 'newest'] as const;
export type AttendeeOrder = (typeof ATTENDEE_ORDERS)[number];

/** The filters that are a yes or a no. */
export const ATTENDEE_FLAGS = ['arrived', 'hasAccount', 'mailed', 'duplicate'] as const;

const flag = z.boolean().nullish();

export const attendeeFilterSchema = z.object({
  search: text(LIMITS.search).nullish(),
  ticketTypeId: rowId.nullish(),
  status: z.enum(TICKET_STATUSES).nullish(),
  arrived: flag,
  hasAccount: flag,
  mailed: flag,
  duplicate: flag,
  /** These two say when and where `arrived` means. Alone, they find those who came. */
  day: z.iso.date().nullish(),
  checkpointId: rowId.nullish(),
  /** A field's key. It has `value` or, given none, any value; or else it is `unfilled`. */
  field: text(LIMITS.name).nullish(),
  value: text(LIMITS.search).nullish(),
  unfilled: flag,
});
export type AttendeeFilter = z.infer<typeof attendeeFilterSchema>;

export const filterToParams = (filter: AttendeeFilter): ExportParams =>
  Object.fromEntries(Object.entries(filter).map(([name, value]) => [name, value?.toString()]));

/** Gives each parameter its type. What has none is left for the schema to refuse. */
export function filterFromParams(params: ExportParams): unknown {
  const flags: Record<string, boolean> = { true: true, false: false };
  return {
    ...params,
    ticketTypeId: params.ticketTypeId && Number(params.ticketTypeId),
    checkpointId: params.checkpointId && Number(params.checkpointId),
    ...Object.fromEntries(
      [...ATTENDEE_FLAGS, 'unfilled'].map((name) => [
        name,
        flags[params[name] ?? ''] ?? params[name],
      ]),
    ),
  };
}

export const attendeeSchema = changesSchema.pick({
  firstName: true,
  lastName: true,
  email: true,
  company: true,
  role: true,
  note: true,
  status: true,
  ticketTypeId: true,
  custom: true,
});

export const newAttendeeSchema = attendeeSchema.refine(
  ({ firstName, lastName }) => Boolean(firstName ?? lastName),
  { error: 'error.name_needed', path: ['lastName'] },
);

export const BULK_ACTIONS = [
  'mailTicket',
  'mailCertificate',
  'mailMessage',
  'setType',
  'confirm',
  'reissue',
  'cancel',
] as const;
export type BulkAction = (typeof BULK_ACTIONS)[number];

export const isMailAction = (action: BulkAction): boolean => action.startsWith('mail');

export const messageSchema = z.object({
  subject: requiredText(ATTENDEE_LIMITS.subject),
  body: requiredText(ATTENDEE_LIMITS.message),
});

export const bulkRequestSchema = z
  .object({
    action: z.enum(BULK_ACTIONS),
    ticketIds: z.array(recordId).max(ATTENDEE_LIMITS.selection).nullish(),
    filter: attendeeFilterSchema.nullish(),
    except: z.array(recordId).max(ATTENDEE_LIMITS.selection).nullish(),
    ticketTypeId: rowId.nullish(),
    again: flag,
    message: messageSchema.nullish(),
  })
  .refine(({ action, message }) => action !== 'mailMessage' || message, { path: ['message'] })
  .refine(({ ticketIds, filter }) => !ticketIds !== !filter, { path: ['ticketIds'] })
  .refine(({ action, ticketTypeId }) => action !== 'setType' || ticketTypeId, {
    path: ['ticketTypeId'],
  });

const days = 'error.retention_days';
export const retentionDaysSchema = z
  .int(days)
  .min(1, days)
  .max(ATTENDEE_LIMITS.retentionDays, days)
  .nullable();

export const paperListPath = (editionId: number | string): string =>
  `/v1/editions/${editionId}/paper-list`;
