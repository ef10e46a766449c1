import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { VOTING_KINDS, VOTING_STATES } from '#shared/leads.ts';
import { ballotAt, rateStand, voteForStand, type Ballot } from './ballot.ts';
import { listVotings, setVoting, type Placing, type Voting } from './results.ts';

const Kind = wordsType('ExpoVotingKind', VOTING_KINDS);
const State = wordsType('ExpoVotingState', VOTING_STATES);

const BallotType = builder.objectRef<Ballot>('StandBallot').implement({
  description: 'A state is null while its submodule is off.',
  fields: (t) => ({
    expoId: t.exposeInt('expoId'),
    standName: t.exposeString('standName'),
    isOwn: t.exposeBoolean('isOwn'),
    competition: t.expose('competition', { type: State, nullable: true }),
    rating: t.expose('rating', { type: State, nullable: true }),
    votedFor: t.exposeString('votedFor', {
      nullable: true,
      description: 'The name of the stand that has the viewer’s vote in this expo.',
    }),
    votedHere: t.exposeBoolean('votedHere'),
    stars: t.exposeInt('stars', { nullable: true }),
  }),
});

const PlacingType = builder.objectRef<Placing>('StandPlacing').implement({
  fields: (t) => ({
    place: t.exposeInt('place', { description: 'Stands that tie share it.' }),
    standName: t.exposeString('standName'),
    votes: t.exposeInt('votes'),
    average: t.exposeFloat('average', { nullable: true }),
  }),
});

const VotingType = builder.objectRef<Voting>('ExpoVoting').implement({
  fields: (t) => ({
    expoId: t.exposeInt('expoId'),
    expoName: t.exposeString('expoName'),
    kind: t.expose('kind', { type: Kind }),
    state: t.expose('state', { type: State }),
    ranking: t.expose('ranking', { type: [PlacingType] }),
  }),
});

const LOGGED_AS = {
  upcoming: 'postponeVoting',
  open: 'openVoting',
  closed: 'closeVoting',
} as const;

export const queries: Queries = (t) => ({
  standBallot: editionField(t, {
    type: BallotType,
    role: 'member',
    args: { standId: t.arg.int() },
    resolve: (input, { hub, viewer }) => ballotAt(hub, viewer, input),
  }),
  expoVotings: editionField(t, {
    type: [VotingType],
    role: 'organise',
    resolve: ({ editionId }, { hub }) => listVotings(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  voteForStand: editionField(t, {
    description: 'Once a person in each expo.',
    role: 'member',
    modules: ['EXPO.competition'],
    args: { standId: t.arg.int() },
    resolve: (input, { hub, viewer }) => voteForStand(hub, viewer, input),
  }),
  rateStand: editionField(t, {
    description: 'Once a person for each stand.',
    role: 'member',
    modules: ['EXPO.rating'],
    args: { standId: t.arg.int(), stars: t.arg.int() },
    resolve: (input, { hub, viewer }) => rateStand(hub, viewer, input),
  }),
  setExpoVoting: editionField(t, {
    role: 'organise',
    audit: ({ state }) => LOGGED_AS[state],
    subject: nameOf('expos', 'name', 'expoId'),
    args: {
      expoId: t.arg.int(),
      kind: t.arg({ type: Kind }),
      state: t.arg({ type: State }),
    },
    resolve: (input, { hub }) => setVoting(hub, input),
  }),
});
