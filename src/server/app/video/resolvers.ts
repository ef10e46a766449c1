import { PersonCardType } from '#server/app/people/card-type.ts';
import { cardsSeenBy } from '#server/app/people/sight.ts';
import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { feedOf } from '#server/platform/pubsub-feed.ts';
import type { Signal } from '#shared/video.ts';
import { admitToCall, type Admitted } from './access.ts';
import { deleteVideoRoom, saveVideoRoom, videoRooms, type VideoRoom } from './rooms.ts';
import { callTopic, leaveSeat, syncSeat, type CallState, type Peer } from './seats.ts';
import { iceServersFor, saveVideoServers, videoServers, type IceServer } from './servers.ts';

const RoomType = builder.objectRef<VideoRoom>('VideoRoom').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    link: t.exposeString('link', { description: 'Empty unless it is held elsewhere.' }),
    present: t.exposeInt('present'),
  }),
});

const IceServerType = builder.objectRef<IceServer>('IceServer').implement({
  fields: (t) => ({
    urls: t.exposeString('urls'),
    username: t.exposeString('username', { nullable: true }),
    credential: t.exposeString('credential', { nullable: true }),
  }),
});

const CallType = builder.objectRef<Admitted>('VideoCall').implement({
  fields: (t) => ({
    name: t.exposeString('name', { nullable: true, description: 'Null for a meeting.' }),
    others: t.field({
      type: [PersonCardType],
      description: 'Who else has accepted the meeting.',
      async resolve({ invited, accountId }, _args, { hub }) {
        const others = invited?.filter((id) => id !== accountId) ?? [];
        return [...(await cardsSeenBy(hub, accountId, others)).values()];
      },
    }),
    iceServers: t.field({
      type: [IceServerType],
      resolve: ({ editionId, accountId }, _args, { hub }) =>
        iceServersFor(hub, editionId, accountId),
    }),
  }),
});

const PeerType = builder.objectRef<Peer>('VideoPeer').implement({
  fields: (t) => ({
    seatId: t.exposeID('seatId'),
    person: t.expose('person', { type: PersonCardType }),
    muted: t.exposeBoolean('muted'),
    cameraOff: t.exposeBoolean('cameraOff'),
    sharing: t.exposeBoolean('sharing'),
  }),
});

const SignalType = builder.objectRef<Signal>('VideoSignal').implement({
  fields: (t) => ({
    seatId: t.exposeID('seatId'),
    attempt: t.exposeID('attempt'),
    description: t.exposeString('description'),
  }),
});

const StateType = builder.objectRef<CallState>('VideoCallState').implement({
  fields: (t) => ({
    peers: t.expose('peers', { type: [PeerType] }),
    signals: t.expose('signals', { type: [SignalType] }),
    conversationId: t.exposeInt('conversationId', { nullable: true }),
  }),
});

const SignalInput = builder.inputType('VideoSignalInput', {
  description: 'SDP with all of its candidates. Of two seats, the one with the lower id offers.',
  fields: (t) => ({ seatId: t.id(), attempt: t.id(), description: t.string() }),
});

const SeatInput = builder.inputType('VideoSeatInput', {
  fields: (t) => ({
    call: t.string({ description: '`meeting:ID` or `room:ID`.' }),
    seatId: t.id({ description: 'Random, and new for each time that someone joins.' }),
    joining: t.boolean(),
    muted: t.boolean({ defaultValue: false }),
    cameraOff: t.boolean({ defaultValue: false }),
    sharing: t.boolean({ defaultValue: false }),
    signals: t.field({ type: [SignalInput], defaultValue: [] }),
    heard: t.idList({ defaultValue: [] }),
  }),
});

export const queries: Queries = (t) => ({
  videoRooms: editionField(t, {
    type: [RoomType],
    role: 'member',
    resolve: ({ editionId }, { hub }) => videoRooms(hub, editionId),
  }),
  videoCall: editionField(t, {
    type: CallType,
    role: 'member',
    args: { call: t.arg.string() },
    resolve: ({ editionId, call }, { hub, viewer }) => admitToCall(hub.db, viewer, editionId, call),
  }),
  videoServers: editionField(t, {
    type: ['String'],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => videoServers(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  syncVideoSeat: editionField(t, {
    type: StateType,
    description: 'Takes or keeps a seat in a call. Call it every five seconds, and on each change.',
    role: 'member',
    repeats: true,
    args: { input: t.arg({ type: SeatInput }) },
    resolve: ({ editionId, input }, { hub, viewer }) => syncSeat(hub, viewer, editionId, input),
  }),
  leaveVideoSeat: editionField(t, {
    role: 'member',
    modules: [],
    repeats: true,
    args: { seatId: t.arg.id() },
    resolve: ({ editionId, seatId }, { hub, viewer }) => leaveSeat(hub, viewer, editionId, seatId),
  }),
  saveVideoRoom: editionField(t, {
    type: 'Int',
    role: 'organise',
    audit: 'saveVideoRoom',
    args: {
      id: t.arg.int({ required: false }),
      name: t.arg.string(),
      link: t.arg.string({ defaultValue: '' }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (args, { hub }) => saveVideoRoom(hub, args),
  }),
  deleteVideoRoom: editionField(t, {
    role: 'organise',
    audit: 'deleteVideoRoom',
    subject: nameOf('videoRooms', 'name'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => deleteVideoRoom(hub, editionId, id),
  }),
  saveVideoServers: editionField(t, {
    description: 'STUN and TURN addresses. Without `secret`, the stored one stays.',
    role: 'organise',
    audit: 'saveVideoServers',
    args: {
      servers: t.arg.stringList(),
      secret: t.arg.string({ required: false }),
      username: t.arg.string({
        required: false,
        description: 'With it, `secret` is a fixed password.',
      }),
    },
    resolve: ({ editionId, ...input }, { hub }) => saveVideoServers(hub, editionId, input),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  videoCallChanged: editionFeed(t, {
    description: 'At the start, and whenever it is time to sync the seat.',
    role: 'member',
    args: { call: t.arg.string() },
    subscribe: async ({ editionId, call }, { hub, viewer }) =>
      feedOf(hub.pubsub, callTopic(await admitToCall(hub.db, viewer, editionId, call))),
  }),
});
