import { builder } from '#server/platform/graphql/builder.ts';
import {
  PROGRAMME_PARTS,
  programmeLinks,
  removePart,
  saveRoom,
  saveSpeaker,
  saveTalk,
  saveTrack,
} from './edit.ts';
import { talkFigures, type TalkFigures } from './figures.ts';

const optional = { required: false } as const;
/** What is left out of an input is emptied. */
const orEmpty = { required: false, defaultValue: null } as const;

const Part = builder.enumType('ProgrammePart', { values: PROGRAMME_PARTS });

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

builder.queryFields((t) => ({
  programmeLinks: t.field({
    type: Links,
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => programmeLinks(hub, viewer, editionId),
  }),

  talkFigures: t.field({
    type: [Figures],
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => talkFigures(hub, viewer, editionId),
  }),
}));

const toTime = (instant?: string | null): number | null => (instant ? Date.parse(instant) : null);

builder.mutationFields((t) => {
  const target = {
    editionId: t.arg.int(),
    id: t.arg.int({ ...optional, description: 'Left out for a new one.' }),
  };
  const authScopes = { account: true };
  return {
    saveRoom: t.int({
      authScopes,
      args: {
        ...target,
        input: t.arg({ type: RoomInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, edit, { hub, viewer }) => saveRoom(hub, viewer, edit),
    }),
    saveTrack: t.int({
      authScopes,
      args: {
        ...target,
        input: t.arg({ type: TrackInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, edit, { hub, viewer }) => saveTrack(hub, viewer, edit),
    }),
    saveSpeaker: t.int({
      authScopes,
      args: {
        ...target,
        input: t.arg({ type: SpeakerInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, edit, { hub, viewer }) => saveSpeaker(hub, viewer, edit),
    }),
    saveTalk: t.int({
      authScopes,
      args: {
        ...target,
        input: t.arg({ type: TalkInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, { input, ...edit }, { hub, viewer }) =>
        saveTalk(hub, viewer, {
          ...edit,
          input: { ...input, startsAt: toTime(input.start), endsAt: toTime(input.end) },
        }),
    }),
    removeFromProgramme: t.int({
      authScopes,
      args: { editionId: t.arg.int(), part: t.arg({ type: Part }), id: t.arg.int() },
      resolve: (_root, { part, ...edit }, { hub, viewer }) => removePart(hub, viewer, part, edit),
    }),
  };
});
