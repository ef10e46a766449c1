import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { agendaOf, newCalendarLink, setSaved, type Agenda } from './agenda.ts';
import {
  mailNote,
  saveNote,
  setSlides,
  speechOf,
  vote,
  type Ratings,
  type Speech,
} from './speech.ts';

const NoteType = builder.objectRef<Agenda['notes'][number]>('TalkNote').implement({
  fields: (t) => ({ talkId: t.exposeInt('talkId'), note: t.exposeString('note') }),
});

const AgendaType = builder.objectRef<Agenda>('Agenda').implement({
  fields: (t) => ({
    savedIds: t.exposeIntList('savedIds'),
    speakingIds: t.exposeIntList('speakingIds'),
    notes: t.expose('notes', { type: [NoteType] }),
    prefersGrid: t.boolean({ resolve: ({ programView }) => programView === 'grid' }),
    calendarPath: t.exposeString('calendarPath', {
      nullable: true,
      description: 'A private feed, which needs no token.',
    }),
  }),
});

const RatingsType = builder.objectRef<Ratings>('TalkRatings').implement({
  fields: (t) => ({
    votes: t.exposeInt('votes'),
    spread: t.exposeIntList('spread', {
      nullable: true,
      description: 'How many gave one star, two, and so on. Null under three votes.',
    }),
  }),
});

const SpeechType = builder.objectRef<Speech>('Speech').implement({
  description: 'What the viewer has of a talk.',
  fields: (t) => ({
    note: t.exposeString('note'),
    stars: t.exposeInt('stars', { nullable: true }),
    slidesUrl: t.exposeString('slidesUrl', { nullable: true }),
    isOwn: t.exposeBoolean('isOwn'),
    ratings: t.expose('ratings', {
      type: RatingsType,
      nullable: true,
      description: 'For its speakers and admins.',
    }),
  }),
});

export const queries: Queries = (t) => ({
  myAgenda: editionField(t, {
    type: AgendaType,
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => agendaOf(hub, viewer, editionId),
  }),
  speech: editionField(t, {
    type: SpeechType,
    role: 'member',
    args: { talkId: t.arg.int() },
    resolve: (ref, { hub, viewer }) => speechOf(hub, viewer, ref),
  }),
});

export const mutations: Mutations = (t) => {
  const talk = { talkId: t.arg.int() };
  return {
    setTalkSaved: editionField(t, {
      role: 'member',
      args: { ...talk, saved: t.arg.boolean() },
      resolve: (input, { hub, viewer }) => setSaved(hub, viewer, input),
    }),
    saveTalkNote: editionField(t, {
      role: 'member',
      args: { ...talk, note: t.arg.string(), was: t.arg({ type: 'Was', required: false }) },
      resolve: (input, { hub, viewer }) => saveNote(hub, viewer, input),
    }),
    mailTalkNote: editionField(t, {
      role: 'member',
      args: talk,
      resolve: (ref, { hub, viewer }) => mailNote(hub, viewer, ref),
    }),
    voteTalk: editionField(t, {
      role: 'member',
      args: { ...talk, stars: t.arg.int() },
      resolve: (input, { hub, viewer }) => vote(hub, viewer, input),
    }),
    removeSlides: editionField(t, {
      role: 'member',
      args: talk,
      resolve: (ref, { hub, viewer }) => setSlides(hub, viewer, ref, null),
    }),
    newCalendarLink: editionField(t, {
      type: 'String',
      description: "The path of the viewer's private calendar feed. Any earlier one stops working.",
      role: 'member',
      resolve: ({ editionId }, { hub, viewer }) => newCalendarLink(hub, viewer, editionId),
    }),
  };
};
