import './admin-resolvers.ts';
import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { feedOf } from '#server/platform/pubsub-feed.ts';
import { accept, decline, remove } from './answers.ts';
import { findCandidates } from './candidates.ts';
import { ownTopic, setupTopic } from './change.ts';
import { countToAnswer, ownMeetings } from './own.ts';
import { requireAttendee } from './plan.ts';
import { invite, proposeTime, requestMeeting } from './requests.ts';
import { diaryOf, openingsFor, setSlotsEnabled } from './slots.ts';
import { DiaryType, MeetingType, OpeningsType, ProposalInput } from './types.ts';

const maybe = { required: false } as const;
const authScopes = { account: true };
const done = (): boolean => true;

builder.queryFields((t) => ({
  myMeetings: t.field({
    type: [MeetingType],
    description: 'By time: the latest 400 that are pending or confirmed, and 30 that fell through.',
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => ownMeetings(hub, viewer, editionId),
  }),
  meetingsToAnswer: t.int({
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => countToAnswer(hub, viewer, editionId),
  }),
  meetingDiary: t.field({
    type: DiaryType,
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => diaryOf(hub, viewer, editionId),
  }),
  meetingOpenings: t.field({
    type: OpeningsType,
    description: 'The slots in which the viewer could meet an account, or to which move a meeting.',
    authScopes,
    args: { editionId: t.arg.int(), withId: t.arg.int(maybe), meetingId: t.arg.int(maybe) },
    resolve: (_root, args, { hub, viewer }) => openingsFor(hub, viewer, args),
  }),
  meetingCandidates: t.field({
    type: [PersonCardType],
    description: 'The first ten who match and accept meetings.',
    authScopes,
    args: { editionId: t.arg.int(), query: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => findCandidates(hub, viewer, args),
  }),
}));

builder.mutationFields((t) => {
  const meeting = { editionId: t.arg.int(), id: t.arg.int() };
  const input = t.arg({ type: ProposalInput });
  const message = t.arg.string({ defaultValue: '' });
  return {
    requestMeeting: t.int({
      description: "Holds the time for both people, and a table. Returns the meeting's id.",
      authScopes,
      args: { editionId: t.arg.int(), withId: t.arg.int(), input },
      resolve: (_root, args, { hub, viewer }) => requestMeeting(hub, viewer, args),
    }),
    proposeMeetingTime: t.boolean({
      description: 'Gives up the present time, and asks the others again.',
      authScopes,
      args: { ...meeting, input },
      resolve: (_root, args, { hub, viewer }) => proposeTime(hub, viewer, args).then(done),
    }),
    inviteToMeeting: t.boolean({
      authScopes,
      args: { ...meeting, accountId: t.arg.int(), message },
      resolve: (_root, args, { hub, viewer }) => invite(hub, viewer, args).then(done),
    }),
    acceptMeeting: t.boolean({
      authScopes,
      args: {
        ...meeting,
        proposal: t.arg.int({ description: "The meeting's, as the viewer saw it." }),
        sharesEmail: t.arg.boolean({ defaultValue: false }),
      },
      resolve: (_root, args, { hub, viewer }) => accept(hub, viewer, args).then(done),
    }),
    declineMeeting: t.boolean({
      authScopes,
      args: { ...meeting, message },
      resolve: (_root, args, { hub, viewer }) => decline(hub, viewer, args).then(done),
    }),
    removeMeeting: t.boolean({
      description: "Takes it off the viewer's list, first leaving it if it is still to come.",
      authScopes,
      args: meeting,
      resolve: (_root, args, { hub, viewer }) => remove(hub, viewer, args).then(done),
    }),
    setMeetingSlots: t.boolean({
      description: "Disables or enables the viewer's slots, given by their starts.",
      authScopes,
      args: {
        editionId: t.arg.int(),
        slots: t.arg({ type: ['Instant'] }),
        enabled: t.arg.boolean(),
      },
      resolve: (_root, args, { hub, viewer }) => setSlotsEnabled(hub, viewer, args).then(done),
    }),
  };
});

builder.subscriptionFields((t) => ({
  myMeetingsChanged: t.boolean({
    description: "Fires at the start, and when the viewer's meetings or slots may have changed.",
    authScopes,
    args: { editionId: t.arg.int() },
    subscribe: async (_root, { editionId }, { hub, viewer }) =>
      feedOf(hub.pubsub, ownTopic(editionId, await requireAttendee(hub.db, viewer, editionId))),
    resolve: done,
  }),
  meetingSetupChanged: t.boolean({
    description: 'Fires at the start, and when the slots or the areas may have changed.',
    authScopes,
    args: { editionId: t.arg.int() },
    async subscribe(_root, { editionId }, { hub, viewer }) {
      await requireAttendee(hub.db, viewer, editionId);
      return feedOf(hub.pubsub, setupTopic(editionId));
    },
    resolve: done,
  }),
}));
