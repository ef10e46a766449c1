import { z } from 'zod';
import { requiredText, rowId, text } from './inputs.ts';
import type { Span } from './programme.ts';
import { DAY, MINUTE } from './time.ts';

export const MEETING_LIMITS = {
  people: 6,
  message: 500,
  place: 120,
  /** Still to come, for one person. */
  meetings: 200,
  /** Requests, proposals and invitations by one person in a quarter of an hour. */
  approaches: 60,
  slots: 1000,
  periods: 60,
  areas: 50,
  search: { min: 3, max: 100 },
  minutes: { min: 5, max: 240 },
  tables: { min: 1, max: 500 },
  mostOpen: { min: 1, max: 100 },
  answerHours: { min: 1, max: 720 },
} as const;

export const MEETING_REMINDER_LEAD = 10 * MINUTE;
export const FURTHEST_MEETING = 366 * DAY;

/** The first two take one of the organiser's slots. A free meeting has its own time and place. */
export const MEETING_KINDS = ['table', 'online', 'free'] as const;
export type MeetingKind = (typeof MEETING_KINDS)[number];

/** In these, a meeting holds its people and its table. */
export const LIVE_STATES = ['pending', 'confirmed'] as const;
export const MEETING_STATES = [...LIVE_STATES, 'declined', 'cancelled', 'expired'] as const;
export type MeetingState = (typeof MEETING_STATES)[number];

export const isLive = ({ state }: { state: MeetingState }): boolean =>
  state === 'pending' || state === 'confirmed';

export const MEETING_ANSWERS = ['invited', 'accepted', 'out'] as const;
export type MeetingAnswer = (typeof MEETING_ANSWERS)[number];

/** Busy is what its owner has disabled. */
export const SLOT_STATES = ['free', 'busy', 'booked', 'waiting'] as const;
export type SlotState = (typeof SLOT_STATES)[number];

export const overlapping =
  (span: Span) =>
  (other: Span): boolean =>
    other.startsAt < span.endsAt && span.startsAt < other.endsAt;

const within = ({ min, max }: { min: number; max: number }): z.ZodInt =>
  z.int('error.out_of_range').min(min, 'error.out_of_range').max(max, 'error.out_of_range');

const isoInstant = z.iso.datetime({ offset: true }).transform(Date.parse);
const message = text(MEETING_LIMITS.message).trim();

export const meetingMessageInput = z.object({ message });

const proposal = { startsAt: isoInstant, message, sharesEmail: z.boolean() };

export const proposalInput = z.discriminatedUnion('kind', [
  z.object({ ...proposal, kind: z.literal('table'), areaId: rowId.nullish() }),
  z.object({ ...proposal, kind: z.literal('online') }),
  z.object({
    ...proposal,
    kind: z.literal('free'),
    minutes: within(MEETING_LIMITS.minutes),
    place: requiredText(MEETING_LIMITS.place),
  }),
]);
export type Proposal = z.output<typeof proposalInput>;

export const slotChoiceInput = z.object({ slots: z.array(isoInstant).max(MEETING_LIMITS.slots) });

export const candidateSearchInput = z.object({
  query: text(MEETING_LIMITS.search.max).trim().min(MEETING_LIMITS.search.min),
});

const clockTime = z.iso.time({ precision: -1 });

/** On the event's clock. */
export const meetingPeriod = z
  .object({ day: z.iso.date(), opensAt: clockTime, closesAt: clockTime })
  .refine(({ opensAt, closesAt }) => opensAt < closesAt, {
    path: ['closesAt'],
    error: 'error.meeting_hours_reversed',
  });
export type MeetingPeriod = z.infer<typeof meetingPeriod>;

export const meetingSetupInput = z
  .object({
    periods: z.array(meetingPeriod).max(MEETING_LIMITS.periods),
    areas: z
      .array(
        z.object({
          id: rowId.nullish(),
          name: requiredText(MEETING_LIMITS.place),
          tables: within(MEETING_LIMITS.tables),
        }),
      )
      .max(MEETING_LIMITS.areas),
    slotMinutes: within(MEETING_LIMITS.minutes),
    mostOpen: within(MEETING_LIMITS.mostOpen),
    answerHours: within(MEETING_LIMITS.answerHours),
    allowsFree: z.boolean(),
  })
  .superRefine(({ periods, areas }, context) => {
    for (const [at, { day, opensAt, closesAt }] of periods.entries()) {
      const clashes = (other: MeetingPeriod): boolean =>
        other.day === day && other.opensAt < closesAt && opensAt < other.closesAt;
      if (periods.slice(0, at).some(clashes)) {
        const path = ['periods', at, 'opensAt'];
        context.addIssue({ code: 'custom', path, message: 'error.meeting_hours_overlap' });
      }
    }
    for (const [at, { id, name }] of areas.entries()) {
      if (areas.slice(0, at).some((other) => other.name === name || (id && other.id === id))) {
        const path = ['areas', at, 'name'];
        context.addIssue({ code: 'custom', path, message: 'error.meeting_area_twice' });
      }
    }
  });
