import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { toIso } from '#shared/time.ts';
import { roomDoors, viewProgramme, watchProgramme } from './view.ts';
import type { ProgrammeView, RoomDoor, TalkView } from './view.ts';

const optional = { nullable: true } as const;

const Room = builder.objectRef<ProgrammeView['rooms'][number]>('ProgrammeRoom').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    position: t.exposeInt('position'),
    checkpointId: t.exposeInt('checkpointId', optional),
  }),
});

const Track = builder.objectRef<ProgrammeView['tracks'][number]>('Track').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    colour: t.exposeString('colour', optional),
  }),
});

const Speaker = builder.objectRef<ProgrammeView['speakers'][number]>('Speaker').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    headline: t.exposeString('headline', optional),
    biography: t.exposeString('biography', optional),
  }),
});

const orNull = (at: number | null): string | null => (at === null ? null : toIso(at));

const Talk = builder.objectRef<TalkView>('Talk').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    description: t.exposeString('description', { nullable: true, description: 'Markdown.' }),
    roomId: t.exposeInt('roomId', optional),
    trackId: t.exposeInt('trackId', optional),
    speakerIds: t.exposeIntList('speakerIds'),
    language: t.exposeString('language', optional),
    start: t.field({ type: 'Instant', nullable: true, resolve: (talk) => orNull(talk.startsAt) }),
    end: t.field({ type: 'Instant', nullable: true, resolve: (talk) => orNull(talk.endsAt) }),
    streamUrl: t.exposeString('streamUrl', optional),
    isBreak: t.boolean({ resolve: (talk) => talk.isBreak === 1 }),
    cancelled: t.boolean({ resolve: (talk) => talk.cancelled === 1 }),
  }),
});

const Programme = builder.objectRef<ProgrammeView>('Programme').implement({
  fields: (t) => ({
    version: t.exposeInt('version'),
    rooms: t.expose('rooms', { type: [Room] }),
    tracks: t.expose('tracks', { type: [Track] }),
    speakers: t.expose('speakers', { type: [Speaker] }),
    talks: t.expose('talks', { type: [Talk], description: 'By time, and those with none last.' }),
  }),
});

const RoomDoorType = builder.objectRef<RoomDoor>('Room').implement({
  fields: (t) => ({
    Id: t.exposeInt('roomId'),
    Badges: t.exposeStringList('badges', {
      nullable: true,
      description: 'The ticket types that may enter. Null for all.',
    }),
    mayEnter: t.exposeBoolean('mayEnter', {
      nullable: true,
      description: 'Null without a ticket.',
    }),
    inside: t.exposeInt('inside'),
    capacity: t.exposeInt('capacity', optional),
  }),
});

export const queries: Queries = (t) => ({
  programme: editionField(t, {
    type: Programme,
    role: 'member',
    resolve: ({ editionId }, { hub }) => viewProgramme(hub, editionId),
  }),

  roomDoors: editionField(t, {
    type: [RoomDoorType],
    description: 'For each room that has a checkpoint.',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => roomDoors(hub, viewer, editionId),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  programmeChanged: editionFeed(t, {
    description: 'Fires when the programme may have changed. Ask for its version.',
    role: 'member',
    subscribe: ({ editionId }, { hub }) => watchProgramme(hub, editionId),
  }),
});
