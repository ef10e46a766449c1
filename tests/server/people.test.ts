import { expect, onTestFinished, test } from 'vitest';
import { prepareDemo } from '#server/demo/demo-event.ts';
import { listContacts } from '#server/app/contacts/contacts.ts';
import { directory } from '#server/app/people/directory.ts';
import { matchesFor } from '#server/app/people/matches.ts';
import { requireNotBarred, requireReachable } from '#server/app/people/reach.ts';
import { openHub } from '#server/features.ts';
import { runDueJobs } from '#server/jobs.ts';
import { emptyLocation, startHub } from '#support/hub.ts';
import { networker, viewerOf, type Networker } from '#support/people.ts';
import { configure } from '#support/profiles.ts';
import { statementsOf } from '#support/statements.ts';

const DIRECTORY = `query ($filter: PeopleFilter! = {}, $after: String) {
  peopleDirectory(editionId: 1, filter: $filter, after: $after) { items { card { name } } next } }`;
const MATCHES =
  '{ peopleMatches(editionId: 1) { card { name } reasons { offers seeks interests industries } } }';
const SEARCH = '{ search(editionId: 1, query: "es") { hits { title } } }';
const BLOCKED = '{ blockedPeople(editionId: 1) { accountId card { name } } }';
const profileOf = (id: number) =>
  `{ personProfile(editionId: 1, accountId: ${id}) { card { name } } }`;
const block = (id: number, blocked = true) =>
  `mutation { setBlocked(editionId: 1, accountId: ${id}, blocked: ${blocked}) }`;
const report = (id: number, details = '') =>
  `mutation { reportPerson(editionId: 1, accountId: ${id}, reason: spam, details: "${details}", quote: "Buy!") }`;

const names = (people: { card: { name: string } }[]) => people.map(({ card }) => card.name);
const listed = async (who: Networker, filter = {}) =>
  names((await who.ask(DIRECTORY, { filter })).data.peopleDirectory.items);

/** In how many of the directory, the matches, the search and the profile page someone is found. */
async function sightings(viewer: Networker, id: number, name: string) {
  const replies = await Promise.all(
    [DIRECTORY, MATCHES, SEARCH, profileOf(id)].map((query) => viewer.ask(query)),
  );
  return replies.filter(({ data }) => JSON.stringify(data).includes(name)).length;
}

const AI = { interests: ['AI'] };

test('only those with networking on see and are seen, and only while they are in the edition', async () => {
  const event = await startHub();
  const ada = await networker(event, 'Ada Uno', AI);
  const bo = await networker(event, 'Bo Due', AI);
  const shy = await networker(event, 'Shy Tre', { ...AI, networking: false });
  expect(await sightings(ada, bo.id, 'Bo Due')).toBe(4);
  expect(await sightings(ada, shy.id, 'Shy Tre')).toBe(0);
  expect(await sightings(shy, bo.id, 'Bo Due')).toBe(0);
  expect((await shy.ask(DIRECTORY)).error).toBe('error.networking_off');

  await configure(event, 'editions', { modules: ['NETWORKING'] });
  expect((await ada.ask(MATCHES)).error).toBe('error.module_off');
  await configure(event, 'editions', { modules: ['MATCHMAKING'] });
  expect(await sightings(ada, bo.id, 'Bo Due')).toBe(0);
  await configure(event, 'editions', { modules: ['MATCHMAKING', 'NETWORKING'] });
  await event.hub.db.deleteFrom('roles').where('accountId', '=', bo.id).execute();
  expect(await sightings(ada, bo.id, 'Bo Due')).toBe(0);
});

test('filters combine, ignore case and accents, and never look at an email', async () => {
  const event = await startHub();
  const ada = await networker(event, 'Ada Uno');
  await networker(event, 'Noè Müller', { industries: ['Sanità'], country: 'Italy', forWork: true });
  await networker(event, 'Bo Due', { industries: ['sanita'], interests: ['AI'], country: 'Peru' });
  expect(await listed(ada)).toEqual(['Bo Due', 'Noè Müller']);
  expect(await listed(ada, { query: 'MULL noe' })).toEqual(['Noè Müller']);
  expect(await listed(ada, { industry: 'SANITÀ' })).toEqual(['Bo Due', 'Noè Müller']);
  expect(await listed(ada, { industry: 'Sanità', interest: 'ai' })).toEqual(['Bo Due']);
  expect(await listed(ada, { country: 'italy' })).toEqual(['Noè Müller']);
  expect(await listed(ada, { availableForWork: true })).toEqual(['Noè Müller']);
  for (const query of ['%%%', 'example.com']) expect(await listed(ada, { query })).toEqual([]);
  expect((await ada.ask(DIRECTORY, { filter: { query: 'bo ' } })).error).toBe('error.too_short');
  expect((await ada.ask(DIRECTORY, { after: 'x' })).error).toBe('error.invalid_input');
  const { data } = await ada.ask('{ peopleFilterChoices(editionId: 1) { industries countries } }');
  expect(data.peopleFilterChoices.industries).toHaveLength(1);
  expect(data.peopleFilterChoices.countries.toSorted()).toEqual(['Italy', 'Peru']);
});

test('a match says why; a rare interest beats a common one, and seeking meets offering', async () => {
  const event = await startHub();
  const ada = await networker(event, 'Ada Uno', { interests: ['AI', 'Looms'], seeks: ['Funding'] });
  for (const name of ['C One', 'C Two', 'C Three']) await networker(event, name, AI);
  await networker(event, 'Rare Weaver', { interests: ['looms'] });
  await networker(event, 'Also Seeking', { seeks: ['Funding'] });
  await networker(event, 'Rich Angel', { offers: ['Funding', 'Advice'], ...AI });
  const matches = (await ada.ask(MATCHES)).data.peopleMatches;
  expect(names(matches)).toEqual(['Rich Angel', 'Rare Weaver', 'C One', 'C Two', 'C Three']);
  expect(matches[0].reasons).toEqual({
    offers: ['Funding'],
    seeks: [],
    interests: ['AI'],
    industries: [],
  });
});

test('pages miss and repeat nobody, and more people cost no more statements', async () => {
  const event = await startHub();
  const tags = Array.from({ length: 20 }, (_, tag) => `Tag ${tag}`);
  const ada = await networker(event, 'Ada Uno', {
    interests: tags,
    industries: tags,
    seeks: tags,
    offers: tags,
  });
  const viewer = viewerOf(ada.id);
  const costs = async () => [
    await statementsOf(event.hub, (hub) =>
      directory(hub, viewer, 1, { filter: { interest: 'Tag 1' } }),
    ),
    await statementsOf(event.hub, (hub) => matchesFor(hub, viewer, 1)),
  ];
  const addTwin = () => networker(event, 'Same Name', { interests: ['Tag 1'] });
  await addTwin();
  expect(await costs()).toEqual([6, 9]);
  for (let more = 0; more < 39; more += 1) await addTwin();
  await networker(event, 'Far Away', { offers: ['Tag 7'] });
  expect(await costs()).toEqual([6, 9]);

  const first = await directory(event.hub, viewer, 1, { filter: {} });
  const second = await directory(event.hub, viewer, 1, { filter: {}, after: first.next });
  expect([first.items.length, second.items.length, second.next]).toEqual([30, 11, null]);
  expect(new Set([...first.items, ...second.items].map(({ card }) => card.id)).size).toBe(41);
  // Past what is read of the common tag, the holder of a rare one is still found.
  expect(names(await matchesFor(event.hub, viewer, 1))[0]).toBe('Far Away');
});

test('a block hides both from each other until it is undone, and names nobody who is hidden', async () => {
  const event = await startHub();
  const [ada, bo] = [await networker(event, 'Ada Uno', AI), await networker(event, 'Bo Due', AI)];
  const shy = await networker(event, 'Shy Tre', { networking: false });
  await ada.ask(block(bo.id));
  await ada.ask(block(shy.id));
  expect([await sightings(ada, bo.id, 'Bo Due'), await sightings(bo, ada.id, 'Ada Uno')]).toEqual([
    0, 0,
  ]);
  expect(new Set((await ada.ask(BLOCKED)).data.blockedPeople)).toEqual(
    new Set([
      { accountId: bo.id, card: { name: 'Bo Due' } },
      { accountId: shy.id, card: null },
    ]),
  );
  expect((await bo.ask(BLOCKED)).data.blockedPeople).toEqual([]);
  await bo.ask(block(ada.id, false));
  expect(await sightings(bo, ada.id, 'Ada Uno')).toBe(0);
  await ada.ask(block(bo.id, false));
  expect(await sightings(bo, ada.id, 'Ada Uno')).toBe(4);
  expect((await ada.ask(block(ada.id))).error).toBe('error.person_unavailable');
});

test('a report is dismissed, or leads to a bar that holds until it is lifted', async () => {
  const event = await startHub();
  const [ada, bo] = [await networker(event, 'Ada Uno', AI), await networker(event, 'Bo Due', AI)];
  const { token } = await event.member('admin');
  const admin = (query: string) => event.ask(query, {}, token);
  const reports = async (settled: boolean) =>
    (await admin(`{ personReports(editionId: 1, settled: ${settled}) { items { id outcome } } }`))
      .data.personReports.items;
  expect((await ada.ask(report(bo.id, 'x'.repeat(2001)))).error).toBe('error.too_long');
  for (let turn = 0; turn < 3; turn += 1) await ada.ask(report(bo.id));

  const foreign = (await event.addSite('Second', 'second.example.com')).editionId;
  const stranger = await event.member('admin', foreign);
  const dismissal = (edition: number) => `mutation { dismissReport(editionId: ${edition}, id: 1) }`;
  expect((await event.ask(dismissal(foreign), {}, stranger.token)).error).toBe(
    'error.report_settled',
  );
  expect((await ada.ask(report(stranger.id))).error).toBe('error.person_unavailable');

  await admin(dismissal(1));
  await admin(`mutation { barPerson(editionId: 1, accountId: ${bo.id}) }`);
  expect(await reports(false)).toEqual([]);
  expect(await reports(true)).toEqual([
    { id: 3, outcome: 'barred' },
    { id: 2, outcome: 'barred' },
    { id: 1, outcome: 'dismissed' },
  ]);
  const { db } = event.hub;
  expect(await sightings(ada, bo.id, 'Bo Due')).toBe(0);
  expect((await bo.ask(DIRECTORY)).error).toBe('error.networking_barred');
  await expect(requireReachable(db, 1, ada.id, bo.id)).rejects.toThrow('error.person_unavailable');
  await expect(requireReachable(db, 1, bo.id, ada.id)).rejects.toThrow('error.networking_barred');
  await expect(requireNotBarred(db, foreign, bo.id)).resolves.toBeUndefined();

  await admin(`mutation { liftBar(editionId: 1, accountId: ${bo.id}) }`);
  expect(await sightings(ada, bo.id, 'Bo Due')).toBe(4);
  for (let turn = 3; turn < 10; turn += 1) await ada.ask(report(bo.id));
  expect((await ada.ask(report(bo.id))).error).toBe('error.too_many_attempts');
});

test('the demo’s attendee has matches and contacts, and its admin a report', async () => {
  const hub = await openHub(await emptyLocation());
  onTestFinished(() => hub.close());
  await prepareDemo(hub);
  const { id } = await hub.db
    .selectFrom('accounts')
    .select('id')
    .where('email', '=', 'attendee@example.com')
    .executeTakeFirstOrThrow();
  expect((await matchesFor(hub, viewerOf(id), 1)).length).toBeGreaterThan(10);
  expect((await listContacts(hub, viewerOf(id), { editionId: 1 })).items).toHaveLength(3);
  expect(await hub.db.selectFrom('personReports').select('id').execute()).toHaveLength(1);
});

test('a report reaches the admins whatever is switched off', async () => {
  const event = await startHub();
  const admin = await event.member('admin');
  const [ada, bo] = [await networker(event, 'Ada Uno'), await networker(event, 'Bo Due')];
  await configure(event, 'editions', { modules: ['NETWORKING'] });
  await ada.ask(`mutation { reportPerson(editionId: 1, accountId: ${bo.id}, reason: spam) }`);
  await runDueJobs(event.hub);
  const notices = event.hub.db.selectFrom('notices').select('path');
  expect(await notices.where('accountId', '=', admin.id).execute()).toHaveLength(1);
});
