import { get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { prepareDemo } from '#server/demo/demo-event.ts';
import { createEvent, insertEdition } from '#server/core/sites/create-event.ts';
import { openHub } from '#server/features.ts';
import { DEFAULT_ICON_PATH, MANIFEST_PATH, MODULES, siteSchema } from '#shared/site.ts';
import { emptyLocation, PASSWORD, startHub } from '#support/hub.ts';
import { configure } from '#support/sites.ts';

const WHOLE_SITE = `query ($url: String!, $in: Boolean, $container: Int, $edition: Int) {
  getMSite(where: { Url: $url }, isLoggedIn: $in, idEventContainer: $container, idEventEdition: $edition) {
    Id Url Name ShortName IdsEvent IdEmsGroup Screenshots Langs Timezone ThemeColor
    Tracking { FirstPartyAnalytics ServerSideTracking IdLinkedin IdFacebook IdGoogleAnalytics IdGoogleAnalytics4 }
    Logos { MainLogo AlternativeLogo Favicon AppIcon MaskableIcon }
    PlatformSettings { PrimaryColor SecondaryColor Claim CustomCss PlatformCss PlatformStyle DefaultLang IdMProduct }
    EventContainers { Id Name Icon CurrentEdition { Id } }
    DefaultEventContainer { Id Name Icon CurrentEdition { Id Name UserFields Modules PlatformI18NOverride DefaultHome } }
    NextEditions { Id Name IsParticipant DefaultHome EventContainer { Id Name Icon DefaultHome } }
  }
}`;
const url = 'conf.example.com';

test('getMSite gives a stranger the whole site of a host', async () => {
  const event = await startHub();
  const { data, error } = await event.ask(WHOLE_SITE, { url });
  expect(error).toBeUndefined();
  expect(data.getMSite).toMatchObject({
    Url: url,
    Name: 'Test Conf',
    IdEmsGroup: 1,
    IdsEvent: [1],
    Langs: ['en-US', 'it'],
    Timezone: 'Europe/Rome',
    PlatformSettings: { DefaultLang: 'en-US' },
    DefaultEventContainer: {
      CurrentEdition: { Id: event.editionId, Modules: expect.arrayContaining([...MODULES]) },
    },
  });
});

test("a hub's only site also answers on loopback, and an unknown host gets null", async () => {
  const event = await startHub();
  const nameAt = async (host: string) =>
    (await event.ask(WHOLE_SITE, { url: host })).data.getMSite?.Name ?? null;
  for (const host of [
    'CONF.example.com:8443',
    `https://${url}/`,
    '127.0.0.1:4680',
    'localhost',
    '[::1]:1',
  ]) {
    expect(await nameAt(host)).toBe('Test Conf');
  }
  for (const host of ['other.example.com', '', 'a b', 'x'.repeat(5000), '127.0.0.1.example.com'])
    expect(await nameAt(host)).toBeNull();

  await event.addSite('Second', 'second.example.com');
  expect([await nameAt('second.example.com'), await nameAt('localhost')]).toEqual(['Second', null]);
});

test('next editions leave out those that are over, and say who takes part only to the signed in', async () => {
  const event = await startHub();
  const { db } = event.hub;
  const [past, next, later] = [
    await insertEdition(db, 1, 'Past'),
    await insertEdition(db, 1, 'Next'),
    await insertEdition(db, 1, 'Later'),
  ];
  await db.updateTable('editions').set({ endsOn: '2001-01-01' }).where('id', '=', past).execute();
  const { token } = await event.member('participant', next);

  const nextEditions = async (variables: object, as?: string) =>
    (await event.ask(WHOLE_SITE, { url, ...variables }, as)).data.getMSite.NextEditions;
  expect(await nextEditions({})).toMatchObject([
    { Id: next, IsParticipant: null },
    { Id: later, IsParticipant: null },
  ]);
  expect(await nextEditions({ in: true }, token)).toMatchObject([
    { IsParticipant: true },
    { IsParticipant: false },
  ]);
  expect((await event.ask(WHOLE_SITE, { url, in: true })).error).toBe('error.token_error');
});

test("a client may look at another of the site's editions, but not at another site's", async () => {
  const event = await startHub();
  const next = await insertEdition(event.hub.db, 1, 'Next');
  const foreign = await event.addSite('Second', 'second.example.com');
  const shown = async (variables: object) =>
    (await event.ask(WHOLE_SITE, { url, ...variables })).data.getMSite.DefaultEventContainer
      .CurrentEdition.Name;
  expect(await shown({ container: 1, edition: next })).toBe('Next');
  expect(await shown({ container: 2, edition: foreign.editionId })).toBe('Test Conf');
});

const newEvent = {
  name: 'Another',
  timezone: 'Europe/Berlin',
  adminEmail: 'admin@example.com',
  password: PASSWORD,
};

test('a second event needs a host of its own, and gets its own group of accounts', async () => {
  const { hub } = await startHub();
  await expect(createEvent(hub, newEvent)).rejects.toThrow('error.event_exists');
  await expect(createEvent(hub, { ...newEvent, url })).rejects.toThrow('error.event_exists');
  expect(await createEvent(hub, { ...newEvent, url: 'https://second.example.com' })).toMatchObject({
    groupId: 2,
  });
});

test('the demo and a real event never share a hub', async () => {
  const real = await startHub();
  await expect(prepareDemo(real.hub)).rejects.toThrow('error.folder_holds_event');
  expect((await real.ask('{ sampleTickets { code } }')).data).toEqual({ sampleTickets: null });

  const demo = await openHub(await emptyLocation());
  await prepareDemo(demo);
  await prepareDemo(demo);
  expect(await demo.db.selectFrom('tickets').select('id').execute()).toHaveLength(246);
  await expect(createEvent(demo, { ...newEvent, url })).rejects.toThrow('error.folder_holds_demo');
  await demo.close();
});

test('each site has its own manifest, and its policy lets in only the trackers that it names', async () => {
  const event = await startHub();
  await event.addSite('Second', 'second.example.com');
  const icons = { appIcon: '/v1/icon.png', maskableIcon: '/v1/mask.png' };
  await configure(event.hub.db, 'sites', 2, {
    ...icons,
    shortName: '2nd',
    themeColor: '#112233',
    screenshots: ['/v1/shot.png'],
    idGoogleAnalytics4: 'G-12345',
    idFacebook: 'not; an id',
  });
  const at = (host: string, path: string) =>
    new Promise<IncomingMessage>((resolve) =>
      get(event.origin + path, { headers: { host } }, resolve),
    );

  expect(await json(await at('second.example.com', MANIFEST_PATH))).toMatchObject({
    name: 'Second',
    short_name: '2nd',
    theme_color: '#112233',
    icons: [{ src: icons.appIcon }, { src: icons.maskableIcon, purpose: 'maskable' }],
    screenshots: [{ src: '/v1/shot.png' }],
  });
  expect(await json(await at(url, MANIFEST_PATH))).toMatchObject({
    short_name: 'Test Conf',
    icons: [{ src: DEFAULT_ICON_PATH, sizes: '512x512' }],
  });
  expect((await at('other.example.com', MANIFEST_PATH)).resume().statusCode).toBe(404);
  const png = Buffer.from(await (await fetch(event.origin + DEFAULT_ICON_PATH)).arrayBuffer());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 512]);

  const policyAt = async (host: string) =>
    String((await at(host, '/user/badge')).resume().headers['content-security-policy']);
  expect(await policyAt(url)).toMatch(/^default-src 'self'(?!.*https:)/);
  expect(await policyAt('second.example.com')).toMatch(/script-src [^;]*googletagmanager/);
  expect(await policyAt('second.example.com')).not.toMatch(/facebook|linkedin/);
});

test("a desk's copy of its site still opens if an earlier release stored it, or a logo is huge", () => {
  const stored = {
    name: 'Test Conf',
    groupId: 1,
    timezone: 'Europe/Rome',
    primaryColor: '#3b4fd8',
    defaultLang: 'it',
    claim: null,
    editionId: 4,
    editionName: 'Test Conf',
  };
  expect(siteSchema.parse(stored)).toMatchObject({ ...stored, tags: [], textOverrides: {} });
  expect(siteSchema.parse({ ...stored, mainLogo: 'x'.repeat(2e6) }).mainLogo).toBeNull();
});
