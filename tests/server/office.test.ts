import { expect, test } from 'vitest';
import { saveField } from '#server/door/fields/fields.ts';
import { saveKioskOptions, setKioskPin } from '#server/door/kiosk/options.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { DAY } from '#shared/time.ts';
import { GUESTS, PASSWORD, startHub, type TestHub } from '#support/hub.ts';
import { adminOf, officeOf, titled } from '#support/office.ts';

const siteAt = async (event: TestHub, host: string, fields = 'Name') =>
  (await event.ask(`{ getMSite(where: { Url: "${host}" }) { ${fields} } }`)).data.getMSite;
const HOST = 'conf.example.com';

async function ownerOf(event: TestHub) {
  const { id, token } = await event.member('admin');
  await event.hub.db.updateTable('accounts').set({ isOwner: 1 }).where('id', '=', id).execute();
  return officeOf(event, token);
}

test('what is saved of a site is served, and what is left out stays', async () => {
  const event = await startHub();
  const admin = await adminOf(event);
  const appIcon = await admin.upload('icon');
  await admin.saveSite({ name: ' Festa ', primaryColor: '#aa0033', claim: 'Hello', appIcon });
  await admin.saveSite({ langs: ['it'], defaultLang: 'it', claim: '', idFacebook: '123' });
  const fields = `Name Langs Logos { AppIcon MainLogo } Tracking { IdFacebook }
    PlatformSettings { PrimaryColor Claim DefaultLang }`;
  expect(await siteAt(event, HOST, fields)).toEqual({
    Name: 'Festa',
    Langs: ['it'],
    Logos: { AppIcon: appIcon, MainLogo: null },
    Tracking: { IdFacebook: '123' },
    PlatformSettings: { PrimaryColor: '#aa0033', Claim: null, DefaultLang: 'it' },
  });
  expect((await fetch(event.origin + appIcon)).headers.get('content-type')).toBe('image/png');
});

test('bad settings are refused whole', async () => {
  const event = await startHub();
  const admin = await adminOf(event);
  const other = await event.addSite('Other', 'other.example.com');
  const foreign = await adminOf(event, other.editionId);
  const before = await contextOf(event.hub.db, 1);
  for (const [input, refusal] of [
    [{ primaryColor: 'red;}' }, 'invalid_colour'],
    [{ ticketUrl: 'javascript:alert(1)' }, 'not_a_web_address'],
    [{ timezone: 'Mars/Base' }, 'unknown_time_zone'],
    [{ langs: [] }, 'language_needed'],
    [{ langs: ['it'] }, 'default_language_off'],
    [{ idGoogleAnalytics4: '<script>' }, 'invalid_tracking_id'],
    [{ customCss: 'a'.repeat(100_001) }, 'too_long'],
    [{ claim: 'a\0b' }, 'invalid_input'],
    [{ claim: null }, 'invalid_input'],
    [{ mainLogo: 'https://example.com/logo.png' }, 'picture_gone'],
    [{ screenshots: [await foreign.upload('large', other.editionId)] }, 'picture_gone'],
    [{ defaultContainerId: 2 }, 'invalid_input'],
  ] as const)
    expect((await admin.saveSite({ name: 'Lost', ...input })).error).toBe(`error.${refusal}`);
  for (const [input, refusal] of [
    [{ startsOn: '2030-02-30' }, 'invalid_input'],
    [{ startsOn: '2030-02-02', endsOn: '2030-02-01' }, 'days_reversed'],
    [{ modules: ['TELEPORT'] }, 'invalid_input'],
    [{ defaultHome: '//example.com' }, 'invalid_input'],
    [{ defaultHome: 'page/7' }, 'no_longer_there'],
    [{ overrides: [{ locale: 'it', key: '__proto__', wording: 'x' }] }, 'unknown_text'],
    [{ overrides: [{ locale: 'it', key: 'app.save', wording: '{{x}}' }] }, 'unknown_placeholder'],
    [
      { overrides: [{ locale: 'it', key: 'app.save', wording: '$t(app.save)' }] },
      'unknown_placeholder',
    ],
  ] as const)
    expect((await admin.saveEdition({ name: 'Lost', ...input })).error).toBe(`error.${refusal}`);
  expect(await contextOf(event.hub.db, 1)).toEqual(before);
  expect(await admin.upload('logo', 1, Buffer.from('<svg/>'))).toBe('error.not_a_picture');
  expect(await foreign.upload('logo')).toBe('error.access_denied');
});

test("an edition's questions and wording are stored as getMSite has always given them", async () => {
  const event = await startHub();
  const admin = await adminOf(event);
  const question = { key: 'Shirt', italian: 'Maglia', required: true, choices: ['S', 'M'] };
  await saveField(event.hub, {
    editionId: 1,
    isNew: true,
    input: { ...question, type: 'choice', atSignUp: true },
  });
  const overrides = [{ locale: 'it', key: 'app.home.title', wording: 'Ciao da {{event}}' }];
  await admin.saveEdition({ requiredFields: ['city'], overrides });
  await admin.saveEdition({ modules: ['CHAT'], startsOn: '2030-05-01' });
  const fields =
    'DefaultEventContainer { CurrentEdition { UserFields Modules EndDate PlatformI18NOverride } }';
  expect((await siteAt(event, HOST, fields)).DefaultEventContainer.CurrentEdition).toEqual({
    UserFields: ['city', 'Shirt | Maglia* [S, M]'],
    Modules: ['CHAT'],
    EndDate: '2030-05-01',
    PlatformI18NOverride: { it: { 'app.home.title': 'Ciao da {{event}}' } },
  });
  const { data } = await admin.ask(`{ editionSetup(editionId: 1) {
    overrides { locale key wording } } }`);
  expect(data.editionSetup).toEqual({ overrides });
});

test('a new version of the policy keeps the old wording, and a mended typo makes none', async () => {
  const event = await startHub();
  const admin = await adminOf(event);
  await admin.saveSite({ policyEnglish: 'Frist' });
  await admin.saveSite({ policyEnglish: 'First' });
  await admin.saveSite({ policyEnglish: 'Second', askAgain: true });
  const { data } = await admin.ask(
    '{ siteSetup(editionId: 1) { policyVersion pastPolicies { version english } } }',
  );
  expect(data.siteSetup).toEqual({
    policyVersion: '2',
    pastPolicies: [{ version: '1', english: 'First' }],
  });
  expect((await contextOf(event.hub.db, 1)).site.policyTexts).toEqual({ 'en-US': 'Second' });
});

test('an admin of one edition has no hold over the site or its other editions', async () => {
  const event = await startHub();
  const [first, colleague] = [await adminOf(event), await adminOf(event)];
  const next = (await first.createEdition({ name: 'Next', containerId: 1 })).data.result;
  const guest = await adminOf(event, next);
  const makeCurrent = `mutation { saveContainer(editionId: ${next}, id: 1, input: { currentEditionId: ${next} }) }`;
  const replies = [
    await guest.saveSite({ customCss: 'body { display: none }' }, next),
    await guest.createEdition({ name: 'Mine', containerId: 1, copyFrom: 1 }, next),
    await guest.ask(makeCurrent),
  ];
  expect(replies.map(({ error }) => error)).toEqual(Array(3).fill('error.site_admins_only'));
  expect((await guest.saveEdition({ name: 'Mine' })).error).toBe('error.access_denied');
  expect((await guest.saveEdition({ name: 'Later' }, next)).error).toBeUndefined();
  // Whoever ran the site before the new edition still does.
  expect((await colleague.ask(makeCurrent)).error).toBeUndefined();
  expect(await siteAt(event, HOST, 'DefaultEventContainer { CurrentEdition { Name } }')).toEqual({
    DefaultEventContainer: { CurrentEdition: { Name: 'Later' } },
  });
});

test('nothing of another site can be copied, added to or made current', async () => {
  const event = await startHub();
  const admin = await adminOf(event);
  await event.addSite('Other', 'other.example.com');
  const replies = [
    await admin.createEdition({ name: 'A', containerId: 2 }),
    await admin.createEdition({ name: 'A', containerId: 1, copyFrom: 2 }),
    await admin.ask('mutation { saveContainer(editionId: 1, id: 2, input: { name: "Mine" }) }'),
    await admin.ask(
      'mutation { saveContainer(editionId: 1, id: 1, input: { currentEditionId: 2 }) }',
    ),
  ];
  expect(replies.map(({ error }) => error)).toEqual(Array(4).fill('error.no_longer_there'));
});

test('the owner adds sites and moves them, and no address that worked stops working', async () => {
  const event = await startHub();
  const owner = await ownerOf(event);
  const site = { name: 'Second', timezone: 'UTC', adminEmail: 'b@example.com', password: PASSWORD };
  const move = (url: string) =>
    owner.ask(`mutation { setSiteHost(editionId: 1, siteId: 1, url: "${url}") }`);
  expect((await owner.createSite({ ...site, url: HOST })).error).toBe('error.host_taken');
  expect((await owner.createSite({ ...site, url: 'no host' })).error).toBe('error.invalid_host');
  await owner.createSite({ ...site, url: 'https://Second.example.com/' });
  expect((await move('second.example.com')).error).toBe('error.host_taken');
  await move('new.example.com');
  for (const host of [HOST, 'new.example.com', '127.0.0.1:4000'])
    expect(await siteAt(event, host)).toEqual({ Name: 'Test Conf' });
  await owner.ask(`mutation { releaseHost(editionId: 1, url: "${HOST}") }`);
  expect(await siteAt(event, HOST)).toBeNull();

  const { IdEmsGroup } = await siteAt(event, 'second.example.com', 'IdEmsGroup');
  const { data } = await event.ask(
    `mutation { makeLogin(email: "b@example.com", password: "${PASSWORD}", idEmsGroup: ${IdEmsGroup}) { access_token } }`,
  );
  const second = officeOf(event, data.makeLogin.access_token);
  expect((await second.saveSite({ claim: 'Ours' }, 2)).error).toBeUndefined();
  expect((await second.createSite({ ...site, url: 'c.example.com' }, 2)).error).toBe(
    'error.access_denied',
  );
});

test('a copy of an edition refers only to its own things, and holds no people', async () => {
  const event = await startHub({ guests: GUESTS });
  const { db } = event.hub;
  const admin = await adminOf(event);
  const typeId = (await loadEditionRules(db, 1)).ticketTypes.find(
    ({ name }) => name === 'Speaker',
  )!.id;
  await db
    .insertInto('checkpoints')
    .values({
      editionId: 1,
      name: 'Lounge',
      kind: 'registration',
      policy: 'once',
      ticketTypeIds: `[${typeId}]`,
      closesAt: 5,
    })
    .execute();
  await event.ask(
    `mutation ($template: BadgeTemplate!) { saveBadgeTemplate(editionId: 1, ticketTypeId: ${typeId}, template: $template) }`,
    { template: DEFAULT_TEMPLATE },
    (await event.member('admin')).token,
  );
  await saveKioskOptions(event.hub, 1, {
    ...(await loadEditionRules(db, 1)).kiosk,
    selfRegistration: { ticketTypeId: typeId, status: 'valid' },
    policy: { english: 'Be kind', italian: '' },
  });
  await setKioskPin(event.hub, 1, '135790');
  await admin.addPage({ ...titled('Team'), kind: 'people', people: [{ name: 'Ada' }] });
  await admin.addPage(titled('Venue', 'Meet [the team](/people/1)'));
  await admin.saveEdition({ defaultHome: 'page/2', modules: ['PEOPLE_PAGE'] });

  const copy = (await admin.createEdition({ name: 'Next', eventName: 'Spin-off', copyFrom: 1 }))
    .data.result;
  const rules = await loadEditionRules(db, copy);
  const ticketTypeId = rules.ticketTypes.find(({ name }) => name === 'Speaker')!.id;
  expect(ticketTypeId).not.toBe(typeId);
  expect(rules).toMatchObject({
    checkpoints: [
      { ticketTypeIds: null },
      { name: 'Lounge', ticketTypeIds: [ticketTypeId], closesAt: null },
    ],
    typeTemplates: [{ ticketTypeId }],
    kiosk: { selfRegistration: { ticketTypeId }, policy: { english: 'Be kind' }, pinHash: null },
  });
  expect(rules.badgeKey).not.toBe((await loadEditionRules(db, 1)).badgeKey);
  const { data } = await admin.ask(`{ editionSetup(editionId: ${copy}) { defaultHome modules }
    customPage(editionId: ${copy}, id: 4) { body } peoplePage(editionId: ${copy}, id: 3) { people { name } }
    ticketTypeUses(editionId: ${copy}) { tickets } }`);
  expect(data).toEqual({
    editionSetup: { defaultHome: 'page/4', modules: ['PEOPLE_PAGE'] },
    customPage: { body: 'Meet [the team](/people/3)' },
    peoplePage: { people: [] },
    ticketTypeUses: [{ tickets: 0 }, { tickets: 0 }, { tickets: 0 }],
  });
});

test('pictures that nothing shows are cleared away, and the rest stay', async () => {
  const event = await startHub();
  let admin = await adminOf(event);
  const paths = [];
  for (let count = 0; count < 5; count += 1) paths.push(await admin.upload('portrait'));
  const [mainLogo, icon, inText, photo] = paths;
  await admin.saveSite({ mainLogo });
  await admin.ask(`mutation { saveContainer(editionId: 1, id: 1, input: { icon: "${icon}" }) }`);
  await admin.addPage({
    ...titled('Team', `![](${inText})`),
    kind: 'people',
    people: [{ name: 'Ada', photo }],
  });
  event.advanceClock(3 * DAY);
  admin = await adminOf(event);
  await admin.upload('logo');
  const statuses = await Promise.all(
    paths.map(async (path) => (await fetch(event.origin + path)).status),
  );
  expect(statuses).toEqual([200, 200, 200, 200, 404]);
});

test('a copy of an edition has its news areas', async () => {
  const event = await startHub();
  const { db } = event.hub;
  await db.insertInto('newsAreas').values({ editionId: 1, name: 'Travel' }).execute();
  await (await adminOf(event)).createEdition({ name: 'Next', containerId: 1, copyFrom: 1 });
  const copied = db.selectFrom('newsAreas').select('name').where('editionId', '=', 2);
  expect(await copied.execute()).toEqual([{ name: 'Travel' }]);
});
