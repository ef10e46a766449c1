import { z } from 'zod';
import { emailInput, instant, requiredText, rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { PROGRAMME_LIMITS } from './programme-import.ts';
import { dayOf, HOUR, MINUTE } from './time.ts';

export const TALK_NOTE_LENGTH = 20_000;
export const STARS = [1, 2, 3, 4, 5] as const;
/** With fewer, a speaker could tell who gave which. */
export const FEWEST_VOTES_SHOWN = 3;
export const REMINDER_LEAD = 10 * MINUTE;

export const slidesUploadPath = (editionId: number | string, talkId: number | string): string =>
  `/v1/editions/${editionId}/talks/${talkId}/slides`;
export const agendaFilePath = (editionId: number | string): string =>
  `/v1/editions/${editionId}/agenda.ics`;
export const calendarFeedPath = (token: string): string => `/v1/calendars/${token}/agenda.ics`;

const blankAsNull = (max: number): z.ZodType<string | null, string | null> =>
  text(max)
    .trim()
    .nullable()
    .transform((value) => value || null);

export const roomInput = z.object({
  name: requiredText(LIMITS.name),
  position: z.int().min(0).max(9999),
  checkpointId: rowId.nullable(),
});

export const trackInput = z.object({
  name: requiredText(LIMITS.name),
  colour: blankAsNull(7).refine((value) => value === null || /^#[\da-f]{6}$/i.test(value)),
});

export const speakerInput = z.object({
  name: requiredText(LIMITS.name),
  headline: blankAsNull(LIMITS.name),
  biography: blankAsNull(PROGRAMME_LIMITS.description),
  /** Of their account, which lets them upload slides and see their ratings. */
  email: blankAsNull(LIMITS.email).pipe(emailInput.nullable()),
});

export const talkInput = z
  .object({
    title: requiredText(PROGRAMME_LIMITS.title),
    description: blankAsNull(PROGRAMME_LIMITS.description),
    roomId: rowId.nullable(),
    trackId: rowId.nullable(),
    language: blankAsNull(LIMITS.name),
    startsAt: instant.nullable(),
    endsAt: instant.nullable(),
    speakerIds: z.array(rowId).max(PROGRAMME_LIMITS.speakersOfTalk),
    streamUrl: blankAsNull(PROGRAMME_LIMITS.url).refine(
      (value) => value === null || /^https?:\/\/\S+$/i.test(value),
      'error.not_a_web_address',
    ),
    isBreak: z.boolean(),
    cancelled: z.boolean(),
  })
  .refine(({ startsAt, endsAt }) => (startsAt === null) === (endsAt === null), {
    error: 'error.both_times',
    path: ['endsAt'],
  })
  .refine(({ startsAt, endsAt }) => (startsAt ?? 0) <= (endsAt ?? Infinity), {
    error: 'error.dates_reversed',
    path: ['endsAt'],
  });
export type TalkInput = z.infer<typeof talkInput>;

export const noteInput = z.object({ note: text(TALK_NOTE_LENGTH) });
export const voteInput = z.object({ stars: z.literal(STARS) });

/** A talk in the small hours belongs to the evening before. */
const DAY_CHANGE = 4 * HOUR;
export const conferenceDayOf = (at: number, timeZone: string): string =>
  dayOf(at - DAY_CHANGE, timeZone);

export interface Span {
  startsAt: number;
  endsAt: number;
}

/** Every pair that overlaps in time. One that ends as another starts does not. */
export function overlaps<Item extends Span>(items: Item[]): [Item, Item][] {
  const sorted = items.toSorted((a, b) => a.startsAt - b.startsAt);
  const pairs: [Item, Item][] = [];
  let running: Item[] = [];
  for (const item of sorted) {
    running = running.filter(({ endsAt }) => endsAt > item.startsAt);
    pairs.push(...running.map((other): [Item, Item] => [other, item]));
    running.push(item);
  }
  return pairs;
}

/** Puts items that overlap side by side. `lanes` is how many an item's cluster needs. */
export function intoLanes<Item extends Span>(
  items: Item[],
): { item: Item; lane: number; lanes: number }[] {
  const placed: { item: Item; lane: number; lanes: number }[] = [];
  let cluster: typeof placed = [];
  let ends: number[] = [];
  for (const item of items.toSorted((a, b) => a.startsAt - b.startsAt || b.endsAt - a.endsAt)) {
    if (ends.every((end) => end <= item.startsAt)) [cluster, ends] = [[], []];
    const free = ends.findIndex((end) => end <= item.startsAt);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = item.endsAt;
    const entry = { item, lane, lanes: 0 };
    cluster.push(entry);
    placed.push(entry);
    for (const member of cluster) member.lanes = ends.length;
  }
  return placed;
}

export const PROGRAMME_PARTS = ['rooms', 'tracks', 'speakers', 'talks'] as const;
export type ProgrammePart = (typeof PROGRAMME_PARTS)[number];
