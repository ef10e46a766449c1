import { expect, test } from 'vitest';
import { inventOffice } from '#server/demo/content/office.ts';
import { writeParticipation, writeProfile } from '#server/app/profiles/rows.ts';
import { PASSWORD, startHub } from '#support/hub.ts';
import { adminOf, officeOf, titled } from '#support/office.ts';

const READ = '{ peoplePage(editionId: 1, id: 1) { people { name role } } }';

async function setUp() {
  const event = await startHub();
  const { db } = event.hub;
  const [admin, ada, shy] = [
    await adminOf(event),
    await event.member('participant'),
    await event.member('participant'),
  ];
  const show = (accountId: number, networking: 0 | 1) =>
    writeParticipation(db, { accountId, editionId: 1 }, { networking, search: 'quill ada' });
  await db.updateTable('accounts').set({ firstName: 'Ada', lastName: 'Quill' }).execute();
  await writeProfile(db, ada.id, { role: 'Engineer' });
  await show(ada.id, 1);
  await show(shy.id, 0);
  await db
    .insertInto('speakers')
    .values({ editionId: 1, name: 'Noè Quill', headline: 'Poet' })
    .execute();
  const people = [
    { name: 'Olimpia', role: 'Host' },
    { accountId: ada.id, name: 'Forged' },
    { speakerId: 1 },
  ];
  await admin.addPage({ ...titled('Team'), kind: 'people', people });
  const reader = officeOf(event, shy.token);
  const names = async () =>
    (await reader.ask(READ)).data.peoplePage.people.map((one: object) =>
      Object.values(one).join(', '),
    );
  return { event, admin, ada, shy, reader, show, names };
}

test('a people page shows an account only while it agrees to be seen', async () => {
  const { event, admin, ada, show, names } = await setUp();
  expect(await names()).toEqual(['Olimpia, Host', 'Ada Quill, Engineer', 'Noè Quill, Poet']);
  await show(ada.id, 0);
  expect(await names()).toEqual(['Olimpia, Host', 'Noè Quill, Poet']);
  const { data } = await admin.ask('{ pageDraft(editionId: 1, id: 1) { people { name hidden } } }');
  expect(data.pageDraft.people[1]).toEqual({ name: '', hidden: true });
  await show(ada.id, 1);
  await event.hub.db.deleteFrom('roles').where('accountId', '=', ada.id).execute();
  expect(await names()).toHaveLength(2);
});

test('a deleted account or speaker leaves the page', async () => {
  const { event, ada, names } = await setUp();
  await event.ask(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`, {}, ada.token);
  await event.hub.db.deleteFrom('speakers').execute();
  expect(await names()).toEqual(['Olimpia, Host']);
});

test("only this edition's speakers and willing accounts can be found or added", async () => {
  const { event, admin, ada, shy } = await setUp();
  const other = await event.addSite('Other', 'other.example.com');
  await event.hub.db
    .insertInto('speakers')
    .values({ editionId: other.editionId, name: 'Far Quill' })
    .execute();
  const { data } = await admin.ask(
    '{ peopleForPage(editionId: 1, query: "QUIL%") { accountId speakerId } }',
  );
  expect(data.peopleForPage).toEqual([
    { accountId: null, speakerId: 1 },
    { accountId: ada.id, speakerId: null },
  ]);
  for (const [people, refusal] of [
    [[{ accountId: shy.id }], 'person_not_available'],
    [[{ speakerId: 2 }], 'person_not_available'],
    [[{ speakerId: 1 }, { speakerId: 1 }], 'person_twice'],
    [[{ role: 'Nameless' }], 'required'],
    [[{ name: 'A', photo: 'https://example.com/a.png' }], 'picture_gone'],
  ] as const)
    expect((await admin.addPage({ ...titled('More'), kind: 'people', people })).error).toBe(
      `error.${refusal}`,
    );
  expect((await admin.ask('{ customPages(editionId: 1) { id } }')).data.customPages).toHaveLength(
    1,
  );
});

test('with the module off, attendees can neither list nor read a people page', async () => {
  const { admin, reader } = await setUp();
  await admin.saveEdition({ modules: [] });
  expect((await reader.ask(READ)).error).toBe('error.module_off');
  const { data } = await reader.ask(
    '{ customPages(editionId: 1) { id } customPage(editionId: 1, id: 1) { id } }',
  );
  expect(data).toEqual({ customPages: [], customPage: null });
});

test('pages take the order given, and deleting the home page unsets it', async () => {
  const { admin } = await setUp();
  await admin.addPage(titled('Venue'));
  await admin.addPage(titled('Food'));
  await admin.saveEdition({ defaultHome: 'page/2' });
  await admin.ask(
    'mutation { orderCustomPages(editionId: 1, ids: [3, 99]) deleteCustomPage(editionId: 1, id: 2) }',
  );
  const { data } = await admin.ask(
    '{ customPages(editionId: 1) { title } editionSetup(editionId: 1) { defaultHome } }',
  );
  expect(data).toEqual({
    customPages: [{ title: 'Food' }, { title: 'Team' }],
    editionSetup: { defaultHome: '' },
  });
});

test("the demo's people page has each kind of person", async () => {
  const { event, reader } = await setUp();
  await inventOffice(event.hub, 1);
  const { data } = await reader.ask('{ peoplePage(editionId: 1, id: 2) { people { name } } }');
  expect(data.peoplePage.people).toEqual([
    { name: 'Olimpia Benvenuti' },
    { name: 'Noè Quill' },
    { name: 'Ada Quill' },
  ]);
});
