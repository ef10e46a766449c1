import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { MEETING_ANSWERS, MEETING_KINDS, MEETING_STATES, SLOT_STATES } from '#shared/meetings.ts';
import type { Span } from '#shared/programme.ts';
import { toIso } from '#shared/time.ts';
import type { Companion, Message, OwnMeeting } from './own.ts';
import type { Area } from './plan.ts';
import type { Diary, Openings, OwnSlot, OwnTalk, SharedSlot } from './slots.ts';
import type { Meeting } from './stored.ts';

const optional = { nullable: true } as const;
const maybe = { required: false } as const;

export const State = wordsType('MeetingState', MEETING_STATES);
const Kind = wordsType('MeetingKind', MEETING_KINDS);
const Answer = wordsType('MeetingAnswer', MEETING_ANSWERS);
const SlotState = wordsType('MeetingSlotState', SLOT_STATES);

export const Timed = builder.interfaceRef<Span>('MeetingTime').implement({
  fields: (t) => ({
    start: t.field({ type: 'Instant', resolve: ({ startsAt }) => toIso(startsAt) }),
    end: t.field({ type: 'Instant', resolve: ({ endsAt }) => toIso(endsAt) }),
  }),
});

export const Placed = builder.interfaceRef<Omit<Meeting, 'members'>>('MeetingPlace').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    state: t.expose('state', { type: State }),
    kind: t.expose('kind', { type: Kind }),
    areaId: t.exposeInt('areaId', optional),
    place: t.exposeString('place', { description: "The area's name, or a free meeting's place." }),
    tableNumber: t.exposeInt('tableNumber', optional),
  }),
});

export const AreaType = builder.objectRef<Area>('MeetingArea').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    tables: t.exposeInt('tables'),
  }),
});

const CompanionType = builder.objectRef<Companion>('MeetingCompanion').implement({
  fields: (t) => ({
    person: t.expose('person', { type: PersonCardType }),
    answer: t.expose('answer', { type: Answer }),
    email: t.exposeString('email', {
      ...optional,
      description: 'Only if they share it, and both they and the viewer have accepted.',
    }),
  }),
});

const MessageType = builder.objectRef<Message>('MeetingMessage').implement({
  fields: (t) => ({ authorId: t.exposeInt('authorId'), text: t.exposeString('text') }),
});

export const MeetingType = builder.objectRef<OwnMeeting>('Meeting').implement({
  interfaces: [Timed, Placed],
  fields: (t) => ({
    proposal: t.exposeInt('proposal', { description: 'Goes up when another time is proposed.' }),
    replaces: t.exposeInt('replaces', {
      ...optional,
      description: 'The confirmed meeting for which this is another time.',
    }),
    answer: t.field({ type: Answer, resolve: ({ own }) => own.answer }),
    answerBy: t.field({
      type: 'Instant',
      ...optional,
      resolve: ({ own }) => (own.answerBy === null ? null : toIso(own.answerBy)),
    }),
    sharesEmail: t.boolean({ resolve: ({ own }) => own.sharesEmail === 1 }),
    others: t.expose('others', { type: [CompanionType] }),
    messages: t.expose('messages', { type: [MessageType] }),
  }),
});

const OwnSlotType = builder.objectRef<OwnSlot>('MeetingSlot').implement({
  interfaces: [Timed],
  fields: (t) => ({ state: t.expose('state', { type: SlotState }) }),
});

const OwnTalkType = builder.objectRef<OwnTalk>('MeetingDiaryTalk').implement({
  interfaces: [Timed],
  fields: (t) => ({ title: t.exposeString('title') }),
});

export const DiaryType = builder.objectRef<Diary>('MeetingDiary').implement({
  fields: (t) => ({
    slots: t.expose('slots', { type: [OwnSlotType] }),
    talks: t.expose('talks', { type: [OwnTalkType], description: "Those in the viewer's agenda." }),
  }),
});

const SharedSlotType = builder.objectRef<SharedSlot>('MeetingOpening').implement({
  interfaces: [Timed],
  fields: (t) => ({
    areaIds: t.exposeIntList('areaIds', { description: 'The areas with a free table.' }),
  }),
});

export const OpeningsType = builder.objectRef<Openings>('MeetingOpenings').implement({
  fields: (t) => ({
    people: t.expose('people', { type: [PersonCardType] }),
    slots: t.expose('slots', { type: [SharedSlotType] }),
    areas: t.expose('areas', { type: [AreaType] }),
    allowsFree: t.exposeBoolean('allowsFree'),
  }),
});

export const ProposalInput = builder.inputType('MeetingProposalInput', {
  fields: (t) => ({
    kind: t.field({ type: Kind }),
    startsAt: t.field({ type: 'Instant', description: "A slot's start, unless it is free." }),
    areaId: t.int({ ...maybe, description: 'At a table. By default, any area.' }),
    minutes: t.int({ ...maybe, description: 'For a free meeting.' }),
    place: t.string({ ...maybe, description: 'For a free meeting.' }),
    message: t.string({ defaultValue: '' }),
    sharesEmail: t.boolean({ defaultValue: false }),
  }),
});
