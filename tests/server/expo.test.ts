import { expect, test } from 'vitest';
import { rolesOfAccount } from '#server/core/accounts/accounts.ts';
import { inventLogo } from '#server/demo/content/expo-art.ts';
import { PDF, startExpo } from '#support/expo.ts';
import { PASSWORD } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { configure } from '#support/sites.ts';

const DENIED = 'error.access_denied';
const page = (more = 'links: []') =>
  `input: { name: "Sample Works", summary: "Design systems", description: "Hello", ${more} }`;
const holder = (name: string) =>
  `input: { firstName: "${name}", lastName: "Esempi", email: "${name}@example.com" }`;
const follow = (token: string) =>
  `mutation { followAccountLink(token: "${token}", password: "${PASSWORD}", firstName: "New", lastName: "Comer") }`;

test('stands come by tier in the organiser’s order, and join the search while the expo is on', async () => {
  const { event, admin, bo, saveStand, stands, expoId } = await startExpo();
  const silver = await admin.act('saveExpoPart', 'part: tiers, name: "Silver"');
  const gold = await admin.act('saveExpoPart', 'part: tiers, name: "Gold"');
  await saveStand({ name: 'Tè e Caffè', tierId: silver });
  const id = await saveStand({ name: 'Zeta', tierId: gold, booth: 'C7' });
  const names = async () => (await stands()).map(({ name }: { name: string }) => name);
  expect(await names()).toEqual(['Tè e Caffè', 'Zeta', 'Sample Works']);
  await admin.act('orderExpoParts', `part: tiers, ids: [${gold}]`);
  expect(await names()).toEqual(['Zeta', 'Tè e Caffè', 'Sample Works']);
  await admin.act('removeExpoPart', `part: tiers, id: ${gold}`);
  expect(await names()).toEqual(['Tè e Caffè', 'Sample Works', 'Zeta']);
  expect(await admin.act('removeExpoPart', `part: expos, id: ${expoId}`)).toBe(
    'error.expo_not_empty',
  );
  expect(await saveStand({ name: 'ZETA' })).toBe('error.expo_name_taken');
  expect(await saveStand({ name: 'Eta', tierId: gold })).toBe('error.expo_part_gone');

  const search = (query: string) =>
    bo.call(`{ search(editionId: 1, query: "${query}") { group hits { title path } } }`);
  expect(await search('c7')).toEqual([
    { group: 'stands', hits: [{ title: 'Zeta', path: `/expo/${expoId}/stand/${id}` }] },
  ]);
  expect(await search('caffe')).toMatchObject([{ hits: [{ title: 'Tè e Caffè' }] }]);
  await configure(event.hub.db, 'editions', 1, { modules: ['NEWS'] });
  expect(await search('caffe')).toEqual([]);
  expect(await bo.call('{ expoDirectory(editionId: 1) { stands { id } } }')).toBe(
    'error.module_off',
  );
  expect(await saveStand({ name: 'Eta' })).toBe('error.module_off');
});

test('only a stand’s own managers edit it, and its team may look', async () => {
  const { ada, bo, cy, onStand, office, view, saveStand, upload, standId } = await startExpo();
  await saveStand({ name: 'Rival', managerEmail: cy.email });
  expect(await onStand(ada, 'addToStandTeam', `email: "${bo.email}"`)).toBe(true);
  for (const who of [bo, cy]) {
    for (const [field, args] of [
      ['saveStandPage', page()],
      ['removeStandLogo', ''],
      ['nameStandPass', holder('eva')],
      ['withdrawStandPass', 'ticketId: "00000000"'],
      ['addToStandTeam', `email: "${cy.email}"`],
      ['setStandManager', `accountId: ${who.id}, isManager: true`],
      ['removeFromStandTeam', `accountId: ${ada.id}`],
      ['withdrawStandInvitation', 'invitationId: 1'],
      ['removeStandDocument', 'id: 1'],
      ['renameStandDocument', 'id: 1, title: "Ours"'],
    ])
      expect(await onStand(who, field!, args), `${field}`).toBe(DENIED);
    expect(await upload(who, `stands/${standId}/documents`, PDF)).toBe(DENIED);
  }
  expect(await office(bo, 'mayEdit')).toEqual({ mayEdit: false });
  expect(await office(cy, 'mayEdit')).toBe(DENIED);
  expect(await onStand(ada, 'deleteStand')).toBe(DENIED);
  expect(
    await onStand(ada, 'saveStandPage', page('links: [{ name: "Us", url: "javascript:go()" }]')),
  ).toBe('error.invalid_link');
  expect(await onStand(ada, 'saveStandPage', page())).toBe(true);
  expect(await view(cy, 'description')).toEqual({ description: 'Hello' });
});

test('a logo is public, a document is not, and both go with the stand, as does the role', async () => {
  const { event, admin, ada, bo, onStand, view, upload, standId } = await startExpo();
  const path = `stands/${standId}`;
  expect(await upload(ada, `${path}/documents`, 'Not a PDF')).toBe('error.not_a_pdf');
  const id = await upload(ada, `${path}/documents`, PDF);
  await onStand(ada, 'renameStandDocument', `id: ${id}, title: "Prices"`);
  for (const number of [1, 2]) await upload(ada, `${path}/logo`, inventLogo('SW', number));
  const {
    card,
    documents: [{ title, url }],
  } = await view(bo, 'card { logo } documents { title url }');
  expect(title).toBe('Prices');
  expect(await (await fetch(event.origin + url)).text()).toBe(PDF);
  expect((await fetch(event.origin + url.split('?')[0])).status).toBe(404);
  expect((await fetch(event.origin + card.logo)).status).toBe(200);

  await onStand(ada, 'addToStandTeam', 'email: "new@example.com"');
  await onStand(ada, 'nameStandPass', holder('eva'));
  expect(await onStand(admin, 'deleteStand')).toBe(true);
  const { db } = event.hub;
  expect(await db.selectFrom('files').select('id').execute()).toEqual([]);
  expect(await db.selectFrom('invitations').select('id').execute()).toEqual([]);
  expect(await rolesOfAccount(db, ada.id, 1)).toEqual(['participant']);
  expect(await event.attendees()).toMatchObject([{ status: 'valid' }]);
  expect(await view(bo, 'expo')).toBe('error.stand_gone');
});

test('a stand shows the talks linked to it, unless they are cancelled', async () => {
  const { event, admin, bo, saveStand, view, standId } = await startExpo();
  const talkId = await admin.act('saveTalk', 'input: { title: "Tokens" }');
  expect(await saveStand({ name: 'Sample Works', talkIds: [999] }, standId)).toBe(
    'error.not_in_programme',
  );
  await saveStand({ name: 'Sample Works', talkIds: [talkId] }, standId);
  expect(await view(bo, 'talks { title }')).toEqual({ talks: [{ title: 'Tokens' }] });
  await event.hub.db.updateTable('talks').set({ cancelled: 1 }).execute();
  expect(await view(bo, 'talks { title }')).toEqual({ talks: [] });
});

test('the role comes with a team and goes with the last one, and a stand keeps a manager', async () => {
  const { event, admin, ada, bo, onStand, office, saveStand } = await startExpo();
  const hasRole = async ({ id }: { id: number }) =>
    (await rolesOfAccount(event.hub.db, id, 1)).includes('exhibitor-manager');
  await onStand(ada, 'addToStandTeam', `email: "${bo.email.toUpperCase()}"`);
  expect(await hasRole(bo)).toBe(true);
  expect(await onStand(ada, 'removeFromStandTeam', `accountId: ${ada.id}`)).toBe(
    'error.last_stand_manager',
  );
  expect(await onStand(ada, 'setStandManager', `accountId: ${ada.id}, isManager: false`)).toBe(
    'error.last_stand_manager',
  );
  const other = await saveStand({ name: 'Second', managerEmail: bo.email });
  expect(await onStand(bo, 'removeFromStandTeam', `accountId: ${bo.id}`)).toBe(true);
  expect(await hasRole(bo)).toBe(true);
  await admin.act('removeFromStandTeam', `standId: ${other}, accountId: ${bo.id}`);
  expect(await hasRole(bo)).toBe(false);
  await admin.act('setStaffRoles', `accountId: ${ada.id}, roles: []`);
  expect(await office(ada, 'mayEdit')).toBe(DENIED);
});

test('a stranger joins by an invitation, which can be withdrawn and never replaces an organiser’s', async () => {
  const { event, ada, admin, onStand, office } = await startExpo();
  const mailbox = await mailboxOf(event);
  await event.hub.db
    .insertInto('invitations')
    .values({
      editionId: 1,
      email: 'desk@example.com',
      role: 'desk-staff',
      invitedBy: admin.id,
      expiresAt: event.clock() + 1e7,
    })
    .execute();
  for (const name of ['new', 'gone', 'desk'])
    expect(await onStand(ada, 'addToStandTeam', `email: "${name}@example.com"`)).toBe(false);
  const mails = await mailbox.collect();
  const tokenOf = (name: string) =>
    mails.find(({ recipients }) => recipients[0] === `${name}@example.com`)!.token;
  expect((await event.ask(follow(tokenOf('new')))).error).toBeUndefined();
  for (const { invitationId } of (await office(ada, 'team { invitationId }')).team)
    if (invitationId)
      await onStand(ada, 'withdrawStandInvitation', `invitationId: ${invitationId}`);
  expect((await event.ask(follow(tokenOf('gone')))).error).toBe('error.link_void');
  expect((await office(ada, 'team { name isManager }')).team).toEqual([
    { name: 'Ada', isManager: true },
    { name: 'New Comer', isManager: false },
  ]);
  expect(await event.hub.db.selectFrom('invitations').select('role').execute()).toEqual([
    { role: 'desk-staff' },
  ]);
});

test('an address that nobody has proven is invited, not taken on trust', async () => {
  const { event, ada, bo, onStand, office } = await startExpo();
  await event.hub.db.insertInto('unprovenAccounts').values({ accountId: bo.id }).execute();
  expect(await onStand(ada, 'addToStandTeam', `email: "${bo.email}"`)).toBe(false);
  expect(await office(bo, 'mayEdit')).toBe(DENIED);
});

test('passes never exceed the quota, even when named at once', async () => {
  const { event, ada, onStand, saveStand, standId } = await startExpo();
  const answers = await Promise.all(
    ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => onStand(ada, 'nameStandPass', holder(name))),
  );
  expect(answers.filter((answer) => answer === 'error.no_passes_left')).toHaveLength(4);
  expect(await event.attendees()).toHaveLength(2);
  expect(await saveStand({ name: 'Sample Works', passQuota: 1 }, standId)).toBe(
    'error.quota_below_named',
  );
});

test('a pass is mailed, admits, and can be withdrawn only before use', async () => {
  const { event, admin, ada, onStand, office } = await startExpo();
  const mailbox = await mailboxOf(event);
  const [eva, ivo] = [
    await onStand(ada, 'nameStandPass', holder('eva')),
    await onStand(ada, 'nameStandPass', holder('ivo')),
  ];
  expect(await onStand(ada, 'nameStandPass', holder('EVA'))).toBe('error.pass_already_named');
  const tickets = await event.hub.db
    .selectFrom('tickets')
    .select(['code', 'company'])
    .orderBy('position')
    .execute();
  const mail = (await mailbox.collect()).find(
    ({ recipients }) => recipients[0] === 'eva@example.com',
  );
  expect(mail?.text).toContain(tickets[0]!.code);
  expect(tickets[0]!.company).toBe('Sample Works');
  const scan = async (at: number) =>
    (
      await admin.call(
        `mutation { deskScan(editionId: 1, input: { scanId: "scan-000${at}", readings: ["${tickets[at]!.code}"] }) { verdict } }`,
      )
    ).verdict;

  expect(await scan(0)).toBe('admitted');
  expect(await onStand(ada, 'withdrawStandPass', `ticketId: "${eva}"`)).toBe('error.pass_used');
  expect(await onStand(ada, 'withdrawStandPass', `ticketId: "${ivo}"`)).toBe(true);
  expect(await scan(1)).toBe('cancelled');
  await onStand(ada, 'nameStandPass', holder('ugo'));
  expect((await office(ada, 'passes { name used }')).passes).toEqual([
    { name: 'eva Esempi', used: true },
    { name: 'ugo Esempi', used: false },
  ]);
});

test('stand staff can be approached with networking off, unless blocked or barred', async () => {
  const { event, ada, bo, cy, di, plan, block, view, onStand } = await startExpo();
  const { db } = event.hub;
  await plan();
  await db.updateTable('participations').set({ networking: 0 }).execute();
  const chat = (from: typeof ada, to: { id: number }) =>
    from.act('openChat', `accountId: ${to.id}`);
  const id = await chat(bo, ada);
  for (const who of [bo, ada]) {
    const sent = await who.call(
      `mutation { sendChatMessage(editionId: 1, conversationId: ${id}, key: "message-${who.id}", message: "Hello") { seq } }`,
    );
    expect(sent).toEqual({ seq: who === bo ? 1 : 2 });
  }
  await ada.accept(await bo.request(ada, '10:00'));
  expect(await bo.meetings()).toMatchObject([{ state: 'confirmed' }]);
  expect(await chat(ada, cy)).toBe('error.networking_off');
  expect(await chat(bo, cy)).toBe('error.networking_off');

  const fresh = await event.member('speaker');
  await onStand(ada, 'addToStandTeam', `email: "${fresh.email}"`);
  expect(await chat(bo, fresh)).toBeTypeOf('number');
  expect(await bo.request(fresh, '11:00')).toBe('error.meetings_not_accepted');

  await block(ada, cy);
  expect(await chat(cy, ada)).toBe('error.person_unavailable');
  expect((await view(cy, 'staff { person { id } }')).staff).toEqual([{ person: { id: fresh.id } }]);
  await configure(db, 'editions', 1, { modules: ['CHAT'] });
  expect(await chat(di, ada)).toBe('error.networking_off');
  await configure(db, 'editions', 1, { modules: ['CHAT', 'EXPO'] });
  await db
    .insertInto('networkingBars')
    .values({ editionId: 1, accountId: ada.id, at: 1 })
    .execute();
  expect(await chat(di, ada)).toBe('error.person_unavailable');
  expect(await chat(ada, fresh)).toBe('error.networking_barred');
});

test('a manager who is taken off a stand cannot come back through an invitation that they sent', async () => {
  const { event, ada, admin, onStand } = await startExpo();
  const mailbox = await mailboxOf(event);
  await onStand(ada, 'addToStandTeam', 'email: "second@example.com"');
  const [mail] = await mailbox.collect();
  expect(await onStand(admin, 'removeFromStandTeam', `accountId: ${ada.id}`)).toBe(true);
  expect((await event.ask(follow(mail!.token))).error).toBe('error.link_void');
});
