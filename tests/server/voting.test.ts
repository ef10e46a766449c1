import { expect, test } from 'vitest';
import { startFair } from '#support/leads.ts';
import type { Networker } from '#support/people.ts';
import { configure } from '#support/profiles.ts';

const vote = async (who: Networker, standId: number) =>
  (await who.ask(`mutation { voteForStand(editionId: 1, standId: ${standId}) }`)).error;
const rate = async (who: Networker, standId: number, stars: number) =>
  (await who.ask(`mutation { rateStand(editionId: 1, standId: ${standId}, stars: ${stars}) }`))
    .error;

async function start(kind: string) {
  const fair = await startFair();
  const { token } = await fair.event.member('admin');
  const ask = (query: string) => fair.event.ask(query, {}, token);
  const results =
    '{ expoVotings(editionId: 1) { kind ranking { place standName votes average } } }';
  return {
    ...fair,
    set: (state: string) =>
      ask(`mutation { setExpoVoting(editionId: 1, expoId: 1, kind: ${kind}, state: ${state}) }`),
    ranking: async () =>
      (await ask(results)).data.expoVotings.find((one: { kind: string }) => one.kind === kind)
        .ranking,
  };
}

test('each person has one vote in an expo, while it is open, and not for their own stand', async () => {
  const { event, set, ranking, manager, rival, ada, bo } = await start('competition');
  expect(await vote(ada, 1)).toBe('error.expo_voting_upcoming');
  await set('open');
  expect(await rate(ada, 1, 3)).toBe('error.expo_voting_upcoming');
  expect(await vote(manager, 1)).toBe('error.your_own_stand');
  await vote(manager, 2);
  await vote(rival, 1);
  expect(await ranking()).toMatchObject([{ place: 1 }, { place: 1 }]);
  const both = await Promise.all([vote(ada, 1), vote(ada, 2)]);
  expect(both.filter(Boolean)).toEqual(['error.already_voted']);
  await set('closed');
  expect(await vote(bo, 1)).toBe('error.expo_voting_closed');
  expect(await ranking()).toMatchObject([
    { place: 1, votes: 2, average: null },
    { place: 2, votes: 1 },
  ]);
  await configure(event, 'editions', { modules: ['EXPO', 'EXPO.rating'] });
  expect(await vote(bo, 1)).toBe('error.module_off');
});

test('a stand is rated once by each person, and a rating from its own team never counts', async () => {
  const { event, set, ranking, ada, bo } = await start('rating');
  await set('open');
  for (const stars of [0, 6]) expect(await rate(ada, 1, stars)).toBe('error.stars_needed');
  await rate(ada, 1, 2);
  expect(await rate(ada, 1, 5)).toBe('error.already_voted');
  await rate(bo, 1, 5);
  await rate(ada, 2, 4);
  expect(await ranking()).toEqual([
    { place: 1, standName: 'Finta Robotics', votes: 1, average: 4 },
    { place: 2, standName: 'Vetrina Labs', votes: 2, average: 3.5 },
  ]);
  const joined = { standId: 1, accountId: bo.id, isManager: 0 } as const;
  await event.hub.db.insertInto('standStaff').values(joined).execute();
  expect((await ranking())[1]).toMatchObject({ votes: 1, average: 2 });
});

test('a stand that moves to another expo takes its votes, and its voters may vote again where it was', async () => {
  const { event, set, ada, bo } = await start('competition');
  const { db } = event.hub;
  await set('open');
  await vote(ada, 1);
  await vote(bo, 1);
  await db.insertInto('expos').values({ editionId: 1, name: 'Hall B' }).execute();
  await db.insertInto('stands').values({ editionId: 1, expoId: 2, name: 'Third' }).execute();
  await db
    .insertInto('standVotes')
    .values({ accountId: bo.id, expoId: 2, standId: 3, at: 1 })
    .execute();
  const { error } = await event.ask(
    `mutation { saveStand(editionId: 1, standId: 1,
      input: { name: "Vetrina Labs", expoId: 2, booth: "", passQuota: 0, talkIds: [] }) }`,
    {},
    (await event.member('admin')).token,
  );
  expect(error).toBeUndefined();
  const votes = db
    .selectFrom('standVotes')
    .select(['accountId', 'expoId'])
    .where('standId', '=', 1);
  expect(await votes.execute()).toEqual([{ accountId: ada.id, expoId: 2 }]);
  expect(await vote(ada, 2)).toBeUndefined();
});
