import { directory, filterChoices } from '#server/app/people/directory.ts';
import { matchesFor } from '#server/app/people/matches.ts';
import { searchTextOf } from '#server/app/profiles/profile.ts';
import { searchEvent } from '#server/app/search/search.ts';
import { openHub } from '#server/features.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { sha256Hex } from '#shared/codes.ts';
import type { PeopleFilter } from '#shared/people.ts';
import { nameOf, newEvent } from './event.ts';
import { spread, timed, type Figure } from './figures.ts';

const [FEW, MANY] = [5000, 50_000];
const RUNS = 100;
const BATCH = 250;
const editionId = 1;
/** The admin's is 1. */
const FIRST_ID = 2;
/** This account has as many tags as are allowed. */
const FULL_ID = 2500;

/** Distinct values out of `size`, of which the first are by far the commonest. */
function drawn(id: number, kind: string, size: number, count: number): string[] {
  const values = new Set<string>();
  for (let turn = 0; values.size < count; turn += 1) {
    const chance = Number.parseInt(sha256Hex(`${id} ${kind} ${turn}`).slice(0, 8), 16) / 2 ** 32;
    values.add(`t${Math.floor(size ** chance)}`);
  }
  return [...values];
}

function tagsOf<Kind extends string>(accountId: number, kind: Kind, size: number, count: number) {
  const tags = drawn(accountId, kind, size, accountId === FULL_ID ? 20 : count);
  return tags.map((tag, position) => ({ accountId, kind, tag, label: tag, position }));
}

async function addPeople(db: Db, ids: number[]): Promise<void> {
  const people = ids.map((id) => {
    const [firstName, lastName] = nameOf(id);
    return { id, firstName, lastName, company: `${nameOf(id * 31)[1]} Works`, role: 'Engineer' };
  });
  const fixed = { groupId: 1, passwordHash: '', isOwner: 0, createdAt: 0 } as const;
  const accounts = people.map(({ id, firstName, lastName }) => ({
    ...fixed,
    id,
    firstName,
    lastName,
    email: `guest${id}@example.com`,
  }));
  const roles = ids.map((accountId) => ({ accountId, editionId, role: 'participant' as const }));
  const profiles = people.map(({ id, company, role }) => ({
    accountId: id,
    company,
    role,
    country: drawn(id, 'country', 80, 1).join(),
  }));
  const participations = people.map((person) => ({
    accountId: person.id,
    editionId,
    networking: 1 as const,
    availableForWork: person.id % 5 === 0 ? (1 as const) : (0 as const),
    search: searchTextOf(person),
  }));
  const general = ids.flatMap((id) => [
    ...tagsOf(id, 'industries', 40, 2),
    ...tagsOf(id, 'interests', 2000, 5),
  ]);
  const needs = ids
    .flatMap((id) => [...tagsOf(id, 'seeks', 30, 2), ...tagsOf(id, 'offers', 30, 2)])
    .map((tag) => Object.assign(tag, { editionId }));
  await db.insertInto('accounts').values(accounts).execute();
  await db.insertInto('roles').values(roles).execute();
  await db.insertInto('profiles').values(profiles).execute();
  await db.insertInto('participations').values(participations).execute();
  await db.insertInto('profileTags').values(general).execute();
  await db.insertInto('matchTags').values(needs).execute();
}

const viewerOf = (accountId: number): Viewer => ({
  kind: 'account',
  accountId,
  signInId: '',
  expiresAt: 0,
  roles: [{ editionId, role: 'participant' }],
});

function workOn(hub: Hub): Record<string, (id: number) => Promise<unknown>> {
  const list = (id: number, filter: PeopleFilter, after?: string): Promise<unknown> =>
    directory(hub, viewerOf(id), editionId, { filter, after });
  return {
    'a page': (id) => list(id, {}, `${id}:${nameOf(id)[1].toLowerCase()}`),
    'a search by name': (id) => list(id, { query: nameOf(id + 1).join(' ') }),
    'a rare interest': (id) => list(id, { interest: `t${1000 + (id % 999)}` }),
    'the commonest value of every filter': (id) =>
      list(id, { industry: 't1', interest: 't1', country: 't1', availableForWork: true }),
    'the filters’ choices': (id) => filterChoices(hub, viewerOf(id), editionId),
    'the global search': (id) => searchEvent(hub, viewerOf(id), editionId, nameOf(id + 1)[1]),
    'matches, 11 tags': (id) => matchesFor(hub, viewerOf(id), editionId),
    'matches, 80 tags': () => matchesFor(hub, viewerOf(FULL_ID), editionId),
  };
}

async function measure(people: number): Promise<Record<string, string>> {
  using event = newEvent();
  const hub = await openHub({ dataFolder: event.data });
  try {
    await hub.db.transaction().execute(async (db) => {
      for (let first = FIRST_ID; first < FIRST_ID + people; first += BATCH) {
        await addPeople(
          db,
          Array.from({ length: BATCH }, (_, turn) => first + turn),
        );
      }
    });
    const figures: Record<string, string> = {};
    for (const [name, work] of Object.entries(workOn(hub))) {
      const samples: number[] = [];
      for (let run = 0; run < RUNS; run += 1) {
        samples.push(await timed(() => work(FIRST_ID + (run * people) / RUNS)));
      }
      figures[name] = spread(samples);
    }
    return figures;
  } finally {
    await hub.close();
  }
}

/** Calls the hub's services on SQLite, with no HTTP and no browser. Everyone has networking on. */
export async function peopleBenchmark(): Promise<Figure[]> {
  const [few, many] = [await measure(FEW), await measure(MANY)];
  return Object.entries(many).map(([work, measured]) => ({
    work: `People, 50,000 participants: ${work}`,
    measured,
    baseline: `5,000 participants: ${few[work]}`,
  }));
}
