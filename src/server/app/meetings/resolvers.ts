import { PersonCardType } from '#server/app/people/card-type.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { feedOf } from '#server/platform/pubsub-feed.ts';
import { accept, decline, remove } from './answers.ts';
import { findCandidates } from './candidates.ts';
import { ownTopic, setupTopic } from './change.ts';
import { countToAnswer, ownMeetings } from './own.ts';
import { invite, proposeTime, requestMeeting } from './requests.ts';
import { diaryOf, openingsFor, setSlotsEnabled } from './slots.ts';
import { DiaryType, MeetingType, OpeningsType, ProposalInput } from './types.ts';

const maybe = { required: false } as const;

export const queries: Queries = (t) => ({
  myMeetings: editionField(t, {
    type: [MeetingType],
    description: 'By time: the latest 400 that are pending or confirmed, and 30 that fell through.',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => ownMeetings(hub, viewer, editionId),
  }),
  meetingsToAnswer: editionField(t, {
    type: 'Int',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => countToAnswer(hub, viewer, editionId),
  }),
  meetingDiary: editionField(t, {
    type: DiaryType,
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => diaryOf(hub, viewer, editionId),
  }),
  meetingOpenings: editionField(t, {
    type: OpeningsType,
    description: 'The slots in which the viewer could meet an account, or to which move a meeting.',
    role: 'member',
    args: { withId: t.arg.int(maybe), meetingId: t.arg.int(maybe) },
    resolve: (args, { hub, viewer }) => openingsFor(hub, viewer, args),
  }),
  meetingCandidates: editionField(t, {
    type: [PersonCardType],
    description: 'The first ten who match and accept meetings.',
    role: 'member',
    args: { query: t.arg.string() },
    resolve: (args, { hub, viewer }) => findCandidates(hub, viewer, args),
  }),
});

export const mutations: Mutations = (t) => {
  const meeting = { id: t.arg.int() };
  const input = t.arg({ type: ProposalInput });
  const message = t.arg.string({ defaultValue: '' });
  return {
    requestMeeting: editionField(t, {
      type: 'Int',
      description: "Holds the time for both people, and a table. Returns the meeting's id.",
      role: 'member',
      args: { withId: t.arg.int(), input },
      resolve: (args, { hub, viewer }) => requestMeeting(hub, viewer, args),
    }),
    proposeMeetingTime: editionField(t, {
      description: 'Asks the others. A confirmed meeting keeps its time until they all accept.',
      role: 'member',
      args: { ...meeting, input },
      resolve: (args, { hub, viewer }) => proposeTime(hub, viewer, args),
    }),
    inviteToMeeting: editionField(t, {
      role: 'member',
      args: { ...meeting, accountId: t.arg.int(), message },
      resolve: (args, { hub, viewer }) => invite(hub, viewer, args),
    }),
    acceptMeeting: editionField(t, {
      role: 'member',
      args: {
        ...meeting,
        proposal: t.arg.int({ description: "The meeting's, as the viewer saw it." }),
        sharesEmail: t.arg.boolean({ defaultValue: false }),
      },
      resolve: (args, { hub, viewer }) => accept(hub, viewer, args),
    }),
    declineMeeting: editionField(t, {
      role: 'member',
      args: { ...meeting, message },
      resolve: (args, { hub, viewer }) => decline(hub, viewer, args),
    }),
    removeMeeting: editionField(t, {
      description: "Takes it off the viewer's list, first leaving it if it is still to come.",
      role: 'member',
      args: meeting,
      resolve: (args, { hub, viewer }) => remove(hub, viewer, args),
    }),
    setMeetingSlots: editionField(t, {
      description: "Disables or enables the viewer's slots, given by their starts.",
      role: 'member',
      args: {
        slots: t.arg({ type: ['Instant'] }),
        enabled: t.arg.boolean(),
      },
      resolve: (args, { hub, viewer }) => setSlotsEnabled(hub, viewer, args),
    }),
  };
};

export const subscriptions: Subscriptions = (t) => ({
  myMeetingsChanged: editionFeed(t, {
    description: "Fires at the start, and when the viewer's meetings or slots may have changed.",
    role: 'member',
    subscribe: async ({ editionId }, { hub, viewer }) =>
      feedOf(hub.pubsub, ownTopic(editionId, viewer.accountId)),
  }),
  meetingSetupChanged: editionFeed(t, {
    description: 'Fires at the start, and when the slots or the areas may have changed.',
    role: 'member',
    subscribe: ({ editionId }, { hub }) => feedOf(hub.pubsub, setupTopic(editionId)),
  }),
});
