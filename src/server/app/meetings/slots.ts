// One person's slots, and those that several people have in common.
import { talksSavedBy } from '#server/app/programme/agenda/agenda.ts';
import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import { talksGivenBy } from '#server/app/programme/access.ts';
import { currentProgramme } from '#server/app/programme/view.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { isLive, overlapping, slotChoiceInput, type SlotState } from '#shared/meetings.ts';
import type { Span } from '#shared/programme.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { authoriseApproach } from './authorise.ts';
import { changeMeetings } from './change.ts';
import { busyTimesOf, freeSeats, meetingTimesOf, onwards, tableUse } from './holds.ts';
import { meetingsOf } from './own.ts';
import { planOf, type Area } from './plan.ts';
import { requireMovable } from './requests.ts';
import { acceptedIn, everyoneIn } from './stored.ts';

export type OwnSlot = Span & { state: SlotState };
export type OwnTalk = Span & { title: string };

export interface Diary {
  slots: OwnSlot[];
  talks: OwnTalk[];
}

async function talksOf(hub: Hub, editionId: number, accountId: number): Promise<OwnTalk[]> {
  const own = new Set([
    ...(await talksSavedBy(hub.db, accountId, editionId)),
    ...(await talksGivenBy(hub.db, accountId, editionId)),
  ]);
  if (own.size === 0) return [];
  const { talks } = await currentProgramme(hub, editionId);
  return talks.flatMap(({ id, title, startsAt, endsAt, cancelled, isBreak }) =>
    own.has(id) && startsAt !== null && endsAt !== null && !cancelled && !isBreak
      ? { title, startsAt, endsAt }
      : [],
  );
}

export async function diaryOf(hub: Hub, viewer: AccountViewer, editionId: number): Promise<Diary> {
  const { db } = hub;
  const { accountId } = viewer;
  const plan = await planOf(db, editionId);
  const held = (await meetingsOf(db, editionId, accountId)).filter(isLive);
  const booked = held.filter(
    (meeting) => meeting.state === 'confirmed' && acceptedIn(meeting).includes(accountId),
  );
  const busy = await busyTimesOf(db, editionId, [accountId]);
  function stateOf(slot: Span): SlotState {
    if (booked.some(overlapping(slot))) return 'booked';
    if (held.some(overlapping(slot))) return 'waiting';
    return busy.some(overlapping(slot)) ? 'busy' : 'free';
  }
  return {
    slots: plan.slots.map((slot) => ({ ...slot, state: stateOf(slot) })),
    talks: plan.has('TIMETABLE') ? await talksOf(hub, editionId, accountId) : [],
  };
}

const without = (spans: Span[], cut: Span): Span[] =>
  spans
    .flatMap(({ startsAt, endsAt }) => [
      { startsAt, endsAt: Math.min(endsAt, cut.startsAt) },
      { startsAt: Math.max(startsAt, cut.endsAt), endsAt },
    ])
    .filter(({ startsAt, endsAt }) => startsAt < endsAt);

export async function setSlotsEnabled(
  hub: Hub,
  viewer: AccountViewer,
  input: { editionId: number; slots: string[]; enabled: boolean },
): Promise<void> {
  const { editionId, enabled } = input;
  const { accountId } = viewer;
  const starts = new Set(parseOrRefuse(slotChoiceInput, input).slots);
  await changeMeetings(hub, editionId, async ({ db, plan, touched }) => {
    const slots = plan.slots.filter(({ startsAt }) => starts.has(startsAt));
    if (slots.length < starts.size) throw new Refusal('error.unknown_slot');
    const held = enabled ? [] : await meetingTimesOf(db, { editionId }, [accountId]);
    if (slots.some((slot) => held.some(overlapping(slot)))) throw new Refusal('error.slot_held');
    const before: Span[] = await busyTimesOf(db, editionId, [accountId]);
    const busy = [...slots.reduce(without, before), ...(enabled ? [] : slots)];
    const own = db.deleteFrom('busyTimes').where('accountId', '=', accountId);
    await own.where('editionId', '=', editionId).execute();
    const rows = busy.map((span) => ({ ...span, accountId, editionId }));
    if (rows.length > 0) await db.insertInto('busyTimes').values(rows).execute();
    touched.add(accountId);
  });
}

export type SharedSlot = Span & { areaIds: number[] };

export interface Openings {
  people: PersonCard[];
  slots: SharedSlot[];
  areas: Area[];
  allowsFree: boolean;
}

/** When the viewer could meet someone, or move a meeting. It never says why a slot is missing. */
export async function openingsFor(
  hub: Hub,
  viewer: AccountViewer,
  input: { editionId: number; withId?: number | null; meetingId?: number | null },
): Promise<Openings> {
  const { db } = hub;
  const { editionId, withId, meetingId } = input;
  const from = viewer.accountId;
  const now = hub.clock();
  const moving = meetingId
    ? await requireMovable(db, { editionId, id: meetingId }, from, now)
    : null;
  async function others(): Promise<number[]> {
    if (moving) return everyoneIn(moving, from);
    const to = withId ?? 0;
    await authoriseApproach(db, { editionId, from, to, kind: 'request' });
    return [to];
  }
  const ids = await others();
  const scope = { editionId, except: moving?.id };
  const { slots, areas, allowsFree } = await planOf(db, editionId);
  const taken = [
    ...(await meetingTimesOf(db, scope, [from, ...ids])),
    ...(await busyTimesOf(db, editionId, [from, ...ids])),
  ];
  const use = await tableUse(db, scope, onwards(now));
  return {
    people: [...(await cardsOf(hub, ids)).values()],
    areas,
    allowsFree,
    slots: slots
      .filter((slot) => slot.startsAt > now && !taken.some(overlapping(slot)))
      .map((slot) => ({
        ...slot,
        areaIds: freeSeats(areas, use.filter(overlapping(slot))).map(({ areaId }) => areaId),
      })),
  };
}
