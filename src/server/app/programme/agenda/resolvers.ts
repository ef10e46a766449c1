import { builder } from '#server/platform/graphql/builder.ts';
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

const AgendaType = builder.objectRef<Agenda>('Agenda').implement({
  fields: (t) => ({
    savedIds: t.exposeIntList('savedIds'),
    speakingIds: t.exposeIntList('speakingIds'),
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

const authScopes = { account: true };
const done = (): boolean => true;

builder.queryFields((t) => ({
  myAgenda: t.field({
    type: AgendaType,
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => agendaOf(hub, viewer, editionId),
  }),
  speech: t.field({
    type: SpeechType,
    authScopes,
    args: { editionId: t.arg.int(), talkId: t.arg.int() },
    resolve: (_root, ref, { hub, viewer }) => speechOf(hub, viewer, ref),
  }),
}));

builder.mutationFields((t) => {
  const talk = { editionId: t.arg.int(), talkId: t.arg.int() };
  return {
    setTalkSaved: t.boolean({
      authScopes,
      args: { ...talk, saved: t.arg.boolean() },
      resolve: (_root, input, { hub, viewer }) => setSaved(hub, viewer, input).then(done),
    }),
    saveTalkNote: t.boolean({
      authScopes,
      args: { ...talk, note: t.arg.string(), was: t.arg({ type: 'Was', required: false }) },
      resolve: (_root, input, { hub, viewer }) => saveNote(hub, viewer, input).then(done),
    }),
    mailTalkNote: t.boolean({
      authScopes,
      args: talk,
      resolve: (_root, ref, { hub, viewer }) => mailNote(hub, viewer, ref).then(done),
    }),
    voteTalk: t.boolean({
      authScopes,
      args: { ...talk, stars: t.arg.int() },
      resolve: (_root, input, { hub, viewer }) => vote(hub, viewer, input).then(done),
    }),
    removeSlides: t.boolean({
      authScopes,
      args: talk,
      resolve: (_root, ref, { hub, viewer }) => setSlides(hub, viewer, ref, null).then(done),
    }),
    newCalendarLink: t.string({
      description: "The path of the viewer's private calendar feed. Any earlier one stops working.",
      authScopes,
      args: { editionId: t.arg.int() },
      resolve: (_root, { editionId }, { hub, viewer }) => newCalendarLink(hub, viewer, editionId),
    }),
  };
});
