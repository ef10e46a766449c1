import { createClient } from 'graphql-ws';
import { expect, test } from 'vitest';
import { schema } from '#server/schema.ts';
import { logoUploadPath, sheetsPath } from '#shared/badge/files.ts';
import { GRAPHQL_PATH, guestListUploadPath } from '#shared/site.ts';
import { GUESTS, startHub } from '#support/hub.ts';

const STAFF = ['desk-staff', 'desk-supervisor', 'admin'];
const ACCOUNTS = ['participant', 'foreign-admin', ...STAFF];
const STATIONS = ['desk', 'kiosk', 'foreign-desk'];
const EVERYONE = ['stranger', ...ACCOUNTS, ...STATIONS];

const ID = '"00000000"';
const SCAN = `scanId: ${ID}, checkpointId: 1, direction: "entry", at: "2027-01-01T00:00:00Z"`;

/** Every field of the API: a call of it, and who is let through. `signOut` comes last. */
const WHO_MAY: [call: string, allowed: string[]][] = [
  ['query { getMSite(where: { Url: "x" }) { Id } }', EVERYONE],
  ['query { sampleTickets { code } }', EVERYONE],
  ['mutation { makeLogin(email: "", password: "") { access_token } }', EVERYONE],
  ['mutation { refreshToken(token: "") { access_token } }', []],
  ['mutation { pairStation(code: "") { token } }', EVERYONE],
  ['query { viewer { id } }', ACCOUNTS],
  ['query { searchTickets(editionId: 1, query: "maria") { id } }', STAFF],
  ['query { knowsCode(editionId: 1, readings: ["x"]) }', STAFF],
  [`query { badgePicture(editionId: 1, ticketId: ${ID}) }`, STAFF],
  ['query { attendance(editionId: 1) { expected } }', STAFF],
  ['query { recentScans(editionId: 1) { scanId } }', STAFF],
  [
    `mutation { deskScan(editionId: 1, input: { scanId: ${ID}, readings: ["x"] }) { verdict } }`,
    STAFF,
  ],
  [
    `mutation { deskScan(editionId: 1, input: { scanId: ${ID}, ticketId: ${ID}, overrideReason: "x" }) { verdict } }`,
    ['desk-supervisor', 'admin'],
  ],
  [`mutation { issueBadge(editionId: 1, ticketId: ${ID}) }`, STAFF],
  ['mutation { revokeBadge(editionId: 1, badgeCode: "x") }', STAFF],
  [`mutation { undoScan(editionId: 1, ticketId: ${ID}, scanId: ${ID}) }`, STAFF],
  [`mutation { editTicket(editionId: 1, input: { ticketId: ${ID} }) { id } }`, STAFF],
  [
    `mutation { editTicket(editionId: 1, input: { ticketId: ${ID}, status: "valid" }) { id } }`,
    ['desk-supervisor', 'admin'],
  ],
  [`mutation { importGuestList(editionId: 1, uploadId: ${ID}) { added } }`, ['admin']],
  ['mutation { createPairingCode(editionId: 1, kind: "desk") }', ['admin']],
  ['query { badgeDesigns(editionId: 1) { columns } }', ['admin']],
  ['query { previewBadge(editionId: 1, template: {}, dpi: 203) { picture } }', ['admin']],
  ['query { checkBadges(editionId: 1, dpi: 203) { checked } }', ['admin']],
  ['mutation { saveBadgeTemplate(editionId: 1, template: {}) }', ['admin']],
  ['mutation { removeBadgeTemplate(editionId: 1, ticketTypeId: 1) }', ['admin']],
  [
    'mutation { startBadgeSheets(editionId: 1, input: { paper: "a4", ticketTypeId: 99 }) { id } }',
    ['admin'],
  ],
  [`query { badgeSheets(editionId: 1, id: ${ID}) { id } }`, ['admin']],
  [`mutation { cancelBadgeSheets(editionId: 1, id: ${ID}) { id } }`, ['admin']],
  [`mutation { countBadgeSheetsAsPrinted(editionId: 1, id: ${ID}) { id } }`, ['admin']],
  ['query { rosterChanges(after: 0) { hasMore } }', STATIONS],
  [`mutation { reserveScan(input: { ${SCAN}, readings: ["x"] }) { verdict } }`, STATIONS],
  [
    `mutation { reserveScan(input: { ${SCAN}, ticketId: ${ID} }) { verdict } }`,
    ['desk', 'foreign-desk'],
  ],
  ['mutation { uploadOperations(operations: []) }', STATIONS],
  ['subscription { rosterChanged(editionId: 1) }', [...STAFF, 'desk', 'kiosk']],
  [`subscription { importProgress(editionId: 1, uploadId: ${ID}) }`, ['admin']],
  ['mutation { signOut }', ACCOUNTS],
];

const rootFields = [
  schema.getQueryType(),
  schema.getMutationType(),
  schema.getSubscriptionType(),
].flatMap((type) => Object.values(type!.getFields()));

test('every field of the API declares who may call it, and is in the table', () => {
  const undeclared = rootFields.filter(
    ({ extensions }) => !(extensions.pothosOptions as { authScopes?: object }).authScopes,
  );
  expect(undeclared.map(({ name }) => name)).toEqual([]);
  expect(new Set(WHO_MAY.map(([call]) => /\{ (\w+)/.exec(call)![1]))).toEqual(
    new Set(rootFields.map(({ name }) => name)),
  );
});

test('each call lets through exactly those whom the table names', async () => {
  const event = await startHub({ guests: GUESTS });
  const foreign = (await event.addSite('Second', 'second.example.com')).editionId;
  const tokens: Record<string, string | undefined> = {
    participant: (await event.member('participant')).token,
    'foreign-admin': (await event.member('admin', foreign)).token,
    'desk-staff': (await event.member('desk-staff')).token,
    'desk-supervisor': (await event.member('desk-supervisor')).token,
    admin: (await event.member('admin')).token,
    desk: (await event.pair('desk')).token,
    kiosk: (await event.pair('kiosk')).token,
    'foreign-desk': (await event.pair('desk', foreign)).token,
  };

  async function errorOf(call: string, jwt: string | undefined) {
    if (!call.startsWith('subscription')) return (await event.ask(call, {}, jwt)).error;
    const client = createClient({
      url: event.origin.replace('http', 'ws') + GRAPHQL_PATH,
      connectionParams: { jwt },
      retryAttempts: 0,
    });
    const nudge = setInterval(
      () => ['roster:1', 'import:1:00000000'].forEach((topic) => event.hub.pubsub.publish(topic)),
      20,
    );
    const first = await client
      .iterate({ query: call })
      .next()
      .then(
        ({ value }) => value.errors?.[0].message,
        () => 'error.access_denied',
      );
    clearInterval(nudge);
    client.terminate();
    return first;
  }

  for (const [path, request] of [
    [guestListUploadPath(1), { method: 'POST', body: 'Name\nAda' }],
    [logoUploadPath(1), { method: 'POST', body: 'no picture' }],
    [sheetsPath(1, '00000000'), {}],
  ] as const) {
    const letThrough: string[] = [];
    for (const who of EVERYONE) {
      const headers = { authorization: `Bearer ${tokens[who]}` };
      const { status } = await fetch(event.origin + path, { ...request, headers });
      expect(status, `${who}: ${path}`).toBeLessThan(404);
      if (status !== 401 && status !== 403) letThrough.push(who);
    }
    expect(letThrough, `${path}`).toEqual(['admin']);
  }

  for (const [call, allowed] of WHO_MAY) {
    const letThrough: string[] = [];
    for (const who of EVERYONE) {
      const error = await errorOf(call, tokens[who]);
      expect(error ?? 'error.none', `${who}: ${call}`).toMatch(/^error\.(?!unexpected)/);
      if (error !== 'error.token_error' && error !== 'error.access_denied') letThrough.push(who);
    }
    expect(new Set(letThrough), `${call}`).toEqual(new Set(allowed));
  }
});

test('a pairing code works once, and not after ten minutes', async () => {
  const event = await startHub();
  const { token } = await event.member('admin');
  const newCode = async () =>
    (await event.ask('mutation { createPairingCode(editionId: 1, kind: "kiosk") }', {}, token)).data
      .createPairingCode;
  const pair = (code: string) =>
    event.ask('mutation ($code: String!) { pairStation(code: $code) { kind } }', { code });
  const [first, second] = [await newCode(), await newCode()];
  expect((await pair(first)).data).toEqual({ pairStation: { kind: 'kiosk' } });
  expect((await pair(first)).error).toBe('error.invalid_pairing_code');
  event.advanceClock(600_000);
  expect((await pair(second)).error).toBe('error.invalid_pairing_code');
});
