import { PersonCardType } from '#server/app/people/card-type.ts';
import { cardsOf } from '#server/app/people/cards.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { feedOf } from '#server/platform/pubsub-feed.ts';
import type { Signal } from '#shared/video.ts';
import { admitToCall, type Admitted } from './access.ts';
import { deleteVideoRoom, saveVideoRoom, videoRooms, type VideoRoom } from './rooms.ts';
import { callTopic, leaveSeat, syncSeat, type CallState, type Peer } from './seats.ts';
import { iceServersFor, saveVideoServers, videoServers, type IceServer } from './servers.ts';

const authScopes = { account: true };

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
        return [...(await cardsOf(hub, others)).values()];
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

builder.queryFields((t) => ({
  videoRooms: t.field({
    type: [RoomType],
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => videoRooms(hub, viewer, editionId),
  }),
  videoCall: t.field({
    type: CallType,
    authScopes,
    args: { editionId: t.arg.int(), call: t.arg.string() },
    resolve: (_root, { editionId, call }, { hub, viewer }) =>
      admitToCall(hub.db, viewer, editionId, call),
  }),
  videoServers: t.stringList({
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => videoServers(hub, viewer, editionId),
  }),
}));

builder.mutationFields((t) => ({
  syncVideoSeat: t.field({
    type: StateType,
    description: 'Takes or keeps a seat in a call. Call it every five seconds, and on each change.',
    authScopes,
    repeats: true,
    args: { editionId: t.arg.int(), input: t.arg({ type: SeatInput }) },
    resolve: (_root, { editionId, input }, { hub, viewer }) =>
      syncSeat(hub, viewer, editionId, input),
  }),
  leaveVideoSeat: t.boolean({
    authScopes,
    repeats: true,
    args: { editionId: t.arg.int(), seatId: t.arg.id() },
    resolve: (_root, { editionId, seatId }, { hub, viewer }) =>
      leaveSeat(hub, viewer, editionId, seatId).then(() => true),
  }),
  saveVideoRoom: t.int({
    authScopes,
    args: {
      editionId: t.arg.int(),
      id: t.arg.int({ required: false }),
      name: t.arg.string(),
      link: t.arg.string({ defaultValue: '' }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (_root, args, { hub, viewer }) => saveVideoRoom(hub, viewer, args),
  }),
  deleteVideoRoom: t.boolean({
    authScopes,
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, { editionId, id }, { hub, viewer }) =>
      deleteVideoRoom(hub, viewer, editionId, id).then(() => true),
  }),
  saveVideoServers: t.boolean({
    description: 'STUN and TURN addresses. Without `secret`, the stored one stays.',
    authScopes,
    args: {
      editionId: t.arg.int(),
      servers: t.arg.stringList(),
      secret: t.arg.string({ required: false }),
    },
    resolve: (_root, { editionId, ...input }, { hub, viewer }) =>
      saveVideoServers(hub, viewer, editionId, input).then(() => true),
  }),
}));

builder.subscriptionField('videoCallChanged', (t) =>
  t.boolean({
    description: 'At the start, and whenever it is time to sync the seat.',
    authScopes,
    args: { editionId: t.arg.int(), call: t.arg.string() },
    subscribe: async (_root, { editionId, call }, { hub, viewer }) =>
      feedOf(hub.pubsub, callTopic(await admitToCall(hub.db, viewer, editionId, call))),
    resolve: () => true,
  }),
);
