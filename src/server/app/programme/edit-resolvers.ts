import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { PROGRAMME_PARTS } from '#shared/programme.ts';
import { programmeLinks, removePart, saveRoom, saveSpeaker, saveTalk, saveTrack } from './edit.ts';
import { talkFigures, type TalkFigures } from './figures.ts';

const optional = { required: false } as const;
/** What is left out of an input is emptied. */
const orEmpty = { required: false, defaultValue: null } as const;

const Part = wordsType('ProgrammePart', PROGRAMME_PARTS);

const RoomInput = builder.inputType('RoomInput', {
  fields: (t) => ({
    name: t.string(),
    position: t.int({ defaultValue: 0 }),
    checkpointId: t.int(orEmpty),
  }),
});

const TrackInput = builder.inputType('TrackInput', {
  fields: (t) => ({ name: t.string(), colour: t.string(orEmpty) }),
});

const SpeakerInput = builder.inputType('SpeakerInput', {
  fields: (t) => ({
    name: t.string(),
    headline: t.string(orEmpty),
    biography: t.string(orEmpty),
    email: t.string({ ...orEmpty, description: 'Of their account in this edition.' }),
  }),
});

const TalkInput = builder.inputType('TalkInput', {
  fields: (t) => ({
    title: t.string(),
    description: t.string(orEmpty),
    roomId: t.int(orEmpty),
    trackId: t.int(orEmpty),
    language: t.string(orEmpty),
    start: t.field({ type: 'Instant', ...orEmpty }),
    end: t.field({ type: 'Instant', ...orEmpty }),
    speakerIds: t.intList({ defaultValue: [] }),
    streamUrl: t.string(orEmpty),
    isBreak: t.boolean({ defaultValue: false }),
    cancelled: t.boolean({ defaultValue: false }),
  }),
});

const Link = builder.objectRef<{ id: number; name: string }>('ProgrammeLink').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

const Links = builder
  .objectRef<Awaited<ReturnType<typeof programmeLinks>>>('ProgrammeLinks')
  .implement({
    fields: (t) => ({
      accounts: t.expose('accounts', {
        type: [Link],
        description: "Speakers' ids, with their accounts' emails.",
      }),
      checkpoints: t.expose('checkpoints', { type: [Link] }),
    }),
  });

const Figures = builder.objectRef<TalkFigures>('TalkFigures').implement({
  fields: (t) => ({
    talkId: t.exposeInt('talkId'),
    saves: t.exposeInt('saves'),
    votes: t.exposeInt('votes'),
    rating: t.exposeFloat('rating', { nullable: true }),
    entries: t.exposeInt('entries', {
      nullable: true,
      description: 'Null if its room has no checkpoint.',
    }),
  }),
});

export const queries: Queries = (t) => ({
  programmeLinks: editionField(t, {
    type: Links,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => programmeLinks(hub, editionId),
  }),

  talkFigures: editionField(t, {
    type: [Figures],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => talkFigures(hub, editionId),
  }),
});

const toTime = (instant?: string | null): number | null => (instant ? Date.parse(instant) : null);

export const mutations: Mutations = (t) => {
  const target = {
    id: t.arg.int({ ...optional, description: 'Left out for a new one.' }),
  };
  return {
    saveRoom: editionField(t, {
      type: 'Int',
      role: 'organise',
      audit: 'saveRoom',
      args: {
        ...target,
        input: t.arg({ type: RoomInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (edit, { hub }) => saveRoom(hub, edit),
    }),
    saveTrack: editionField(t, {
      type: 'Int',
      role: 'organise',
      audit: 'saveTrack',
      args: {
        ...target,
        input: t.arg({ type: TrackInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (edit, { hub }) => saveTrack(hub, edit),
    }),
    saveSpeaker: editionField(t, {
      type: 'Int',
      role: 'organise',
      audit: 'saveSpeaker',
      args: {
        ...target,
        input: t.arg({ type: SpeakerInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (edit, { hub }) => saveSpeaker(hub, edit),
    }),
    saveTalk: editionField(t, {
      type: 'Int',
      role: 'organise',
      audit: 'saveTalk',
      args: {
        ...target,
        input: t.arg({ type: TalkInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: ({ input, ...edit }, { hub }) =>
        saveTalk(hub, {
          ...edit,
          input: { ...input, startsAt: toTime(input.start), endsAt: toTime(input.end) },
        }),
    }),
    removeFromProgramme: editionField(t, {
      type: 'Int',
      role: 'organise',
      audit: 'removeFromProgramme',
      subject: (args, db) =>
        (args.part === 'talks' ? nameOf(args.part, 'title') : nameOf(args.part, 'name'))(args, db),
      args: { part: t.arg({ type: Part }), id: t.arg.int() },
      resolve: ({ part, ...edit }, { hub }) => removePart(hub, part, edit),
    }),
  };
};
