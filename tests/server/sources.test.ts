import { expect, onTestFinished, test } from 'vitest';
import { lastImport, undoImport } from '#server/door/guest-list/undo.ts';
import { endRehearsal, startRehearsal } from '#server/door/roster/check-in/rehearsal.ts';
import { runDueJobs } from '#server/jobs.ts';
import { disagreementsOf, mapCheckpoint } from '#server/office/sources/check-ins.ts';
import { addSource, sourceOf } from '#server/office/sources/sources.ts';
import { syncSource } from '#server/office/sources/sync.ts';
import type { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import { startHub, type TestHub } from '#support/hub.ts';
import { reply, startPretix, startStandIn, TOKEN, type Handler } from '#support/pretix.ts';
import { checkIn } from '#support/profiles.ts';

async function following(event: TestHub, kind: string, url: string, token = TOKEN) {
  const id = await addSource(event.hub, 1, { kind, url, token });
  return {
    id,
    sync: async () =>
      syncSource(event.hub, await sourceOf(event.hub.db, 1, id)).catch(({ code }: Refusal) => code),
    list: async () =>
      (await event.attendees()).map(
        ({ firstName, code, status }) => `${String(firstName)} ${String(code)} ${String(status)}`,
      ),
  };
}

async function withPretix(guests?: string) {
  const [event, shop] = [await startHub({ guests }), await startPretix()];
  onTestFinished(shop.close);
  return { event, shop, ...(await following(event, 'pretix', shop.url)) };
}

async function standIn(handle: Handler) {
  const server = await startStandIn(handle);
  onTestFinished(server.close);
  return server;
}

test('pretix’s sales, refunds, transfers, add-ons, answers and dates come through, and corrections survive', async () => {
  const { event, shop, sync, list } = await withPretix(
    'Name,Email,Barcode\nAda Uno,buyer@example.com,secret-ada',
  );
  const ada = shop.sell('Ada Uno', 'secret-ada', {
    answers: [{ question: 3, answer: 'Vegan' }],
    valid_from: '2027-03-18T09:00:00+01:00',
  });
  ada.positions.push({
    id: 900,
    secret: 'secret-gala',
    item: 2,
    variation: 5,
    addon_to: ada.positions[0]!.id,
  });
  const bo = shop.sell('Bo Due', 'secret-bo', {}, { status: 'n' });
  const cy = shop.sell('Cy Tre', 'secret-cy');
  shop.sell(
    '',
    'secret-di',
    { attendee_name: null },
    { invoice_address: { name: 'Di Quattro', company: 'Esempio' } },
  );
  shop.sell('Ada Uno', 'secret-ada2');
  expect(await sync()).toMatchObject({ added: 4, updated: 1, questions: 0 });
  expect(await list()).toEqual([
    'Ada secret-ada valid',
    'Bo secret-bo pending',
    'Cy secret-cy valid',
    'Di secret-di valid',
    'Ada secret-ada2 valid',
  ]);
  expect((await event.attendees())[0]).toMatchObject({
    ticketType: 'Full',
    validFrom: '2027-03-18T08:00:00.000Z',
    custom: { Diet: 'Vegan', 'Add-ons': 'Gala dinner – Fish' },
  });

  await event.hub.db
    .updateTable('tickets')
    .set({ lastName: 'Corrected', validFrom: null })
    .where('code', '=', 'secret-ada')
    .execute();
  shop.edit(ada, {}, { company: 'Nuova', answers: [] });
  shop.edit(bo, { status: 'p' });
  shop.edit(cy, {}, { attendee_name: 'Bo Due', secret: 'secret-new' });
  shop.edit(shop.orders[3]!, { status: 'c' });
  await sync();
  expect(await list()).toEqual([
    'Ada secret-ada valid',
    'Bo secret-bo valid',
    'Bo secret-new valid',
    'Di secret-di cancelled',
    'Ada secret-ada2 valid',
  ]);
  const [first] = await event.attendees();
  expect(first).toMatchObject({ lastName: 'Corrected', company: 'Nuova', validFrom: null });
  expect(first!.custom).not.toHaveProperty('Diet');
  await checkIn(event, 'secret-cy');
  expect(await event.scans()).toMatchObject([{ verdict: 'revoked' }]);

  shop.requests.length = 0;
  expect(await sync()).toMatchObject({ added: 0, updated: 0 });
  expect(shop.requests).toHaveLength(1);
});

test('an edit during paging is not missed, and a read that goes wrong changes nothing', async () => {
  const { event, shop, id, sync, list } = await withPretix();
  for (let n = 0; n < 9; n += 1) shop.sell(`Guest Number${'abcdefghi'[n]}`, `secret-${n}`);
  const elsewhere = await standIn((_url, response) => reply(response, {}));
  const onSecondPage =
    (act: Handler): Handler =>
    (url, ...rest) =>
      url.pathname.endsWith('orders/') && url.searchParams.has('page') && act(url, ...rest);
  const mishaps: [string, Handler][] = [
    [
      'error.source_unreachable',
      (_url, response) =>
        response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy()) ||
        true,
    ],
    [
      'error.source_page',
      (_url, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<form>'),
    ],
    [
      'error.source_elsewhere',
      (_url, response) => reply(response, { count: 9, next: `${elsewhere.origin}/`, results: [] }),
    ],
    [
      'error.source_elsewhere',
      (_url, response) => reply(response, {}, 302, { location: `${elsewhere.origin}/` }),
    ],
    [
      'error.source_partial',
      (_url, response) => reply(response, { count: 9, next: null, results: [] }),
    ],
    ['error.source_unreadable', (_url, response) => reply(response, { results: 'none' })],
    ['error.source_token', (_url, response) => reply(response, {}, 401)],
    ['error.source_status', (_url, response) => reply(response, {}, 503)],
    [
      'error.source_too_fast',
      (_url, response) => reply(response, {}, 429, { 'retry-after': '300' }),
    ],
  ];
  for (const [code, mishap] of mishaps) {
    shop.mishap = onSecondPage(mishap);
    expect([await sync(), await list()]).toEqual([code, []]);
    expect((await sourceOf(event.hub.db, 1, id)).trouble).toContain(code);
  }
  expect(elsewhere.requests).toEqual([]);

  const once = [true];
  shop.mishap = onSecondPage(
    (_url, response) =>
      once.pop() &&
      (shop.edit(shop.orders[0]!, { status: 'c' }),
      reply(response, {}, 429, { 'retry-after': '0' })),
  );
  shop.requests.length = 0;
  expect([await sync(), shop.requests.length]).toEqual(['error.source_too_fast', 0]);
  event.advanceClock(5 * MINUTE);
  expect(await sync()).toMatchObject({ added: 9 });
  await sync();
  expect((await list())[0]).toBe('Guest secret-0 cancelled');

  for (const order of shop.orders) shop.edit(order, { status: 'c' });
  const before = await list();
  expect([await sync(), await sync(), await list()]).toEqual([
    'error.source_cancels',
    'error.source_cancels',
    before,
  ]);

  const { token } = await event.member('admin');
  const ask = async (query: string) => (await event.ask(query, {}, token)).data;
  const { previewSource: uploadId } = await ask(
    `mutation { previewSource(editionId: 1, id: ${id}) }`,
  );
  await ask(
    `mutation { importGuestList(editionId: 1, uploadId: "${uploadId}", dryRun: false) { updated } followSource(editionId: 1, id: ${id}) }`,
  );
  await runDueJobs(event.hub);
  expect((await list()).filter((line) => line.endsWith('cancelled'))).toHaveLength(9);
  expect(await ask('{ sourceHealth(editionId: 1) { trouble } }')).toEqual({
    sourceHealth: [{ trouble: null }],
  });

  shop.sell('Late Comer', 'secret-late');
  event.advanceClock(5 * MINUTE);
  await runDueJobs(event.hub);
  expect(await list()).toContain('Late secret-late valid');
});

test('a refund is measured against all that has been sold, and not against the first read', async () => {
  const { shop, sync } = await withPretix();
  await sync();
  const [ada, bo] = ['Ada Uno', 'Bo Due', 'Cy Tre'].map((name, n) =>
    shop.sell(name, `secret-${n}`),
  );
  await sync();
  await sync();
  for (const order of [ada!, bo!]) shop.edit(order, { status: 'c' });
  expect(await sync()).toMatchObject({ updated: 2 });
});

test('a sale and a refund that were undone come back with the next read', async () => {
  const { event, shop, sync, list } = await withPretix();
  const ada = shop.sell('Ada Uno', 'secret-ada');
  await sync();
  shop.edit(ada, { status: 'c' });
  shop.sell('Bo Due', 'secret-bo');
  await sync();
  await sync();
  await undoImport(event.hub, 1, (await lastImport(event.hub, 1))!.id);
  expect(await list()).toEqual(['Ada secret-ada valid']);
  await sync();
  expect(await list()).toEqual(['Ada secret-ada cancelled', 'Bo secret-bo valid']);
});

test('check-ins go to pretix once each, and pretixSCAN’s count here', async () => {
  const { event, shop, id, sync } = await withPretix();
  for (const name of ['ada', 'bo', 'cy', 'di', 'ed', 'fe'])
    shop.sell(`${name} Sample`, `secret-${name}`);
  await sync();
  await mapCheckpoint(event.hub, 1, id, 1, 7);
  await startRehearsal(event.hub, 1);
  await checkIn(event, 'secret-fe');
  await sync();
  await endRehearsal(event.hub, 1);
  await checkIn(event, 'secret-ada');
  await (
    await checkIn(event, 'secret-bo')
  )();
  shop.losesAnswers = true;
  expect(await sync()).toBe('error.source_unreachable');
  shop.losesAnswers = false;
  shop.checkIn('secret-cy');
  await sync();
  await sync();
  const admitted = async () =>
    (await event.scans()).filter(({ verdict, undone }) => verdict === 'admitted' && !undone);
  expect(shop.checkIns.map(({ position }) => position)).toEqual([1, 3]);
  expect((await admitted()).map(({ ticketCode, at }) => [ticketCode, at])).toEqual([
    ['secret-ada', shop.checkIns[0]!.datetime],
    ['secret-cy', shop.checkIns[1]!.datetime],
  ]);
  await checkIn(event, 'secret-cy');
  expect((await event.scans()).at(-1)).toMatchObject({ verdict: 'already-used' });

  const [undoSoon, undoLate] = [
    await checkIn(event, 'secret-di'),
    await checkIn(event, 'secret-ed'),
  ];
  await sync();
  await undoSoon();
  shop.checkIns.at(-1)!.datetime = new Date(Date.now() - 20 * MINUTE).toISOString();
  shop.checkIns.at(-1)!.created = '2000';
  await undoLate();
  await sync();
  expect(shop.checkIns.map(({ position }) => position)).toEqual([1, 3, 5]);
  expect(await disagreementsOf(event.hub.db, 1)).toMatchObject([
    { name: 'ed Sample', stands: true },
  ]);
  expect(await admitted()).toHaveLength(2);
});

test('desks that meet an unknown code share one read of the source', async () => {
  const { event, shop, sync } = await withPretix();
  await sync();
  shop.sell('Ada Uno', 'secret-ada');
  shop.requests.length = 0;
  const { token } = await event.member('desk-staff');
  const ask = async (code: string) =>
    (
      await event.ask(
        `mutation { askSources(editionId: 1, readings: ["${code}"]) { name isSure } }`,
        {},
        token,
      )
    ).data.askSources;
  const answers = await Promise.all(
    ['secret-ada', ...Array.from({ length: 8 }, () => 'forged')].map(ask),
  );
  expect(answers.slice(0, 2)).toEqual([
    { name: 'Ada Uno', isSure: true },
    { name: null, isSure: true },
  ]);
  expect(
    shop.requests.filter(({ url }) => url.pathname.endsWith('orders/')).length,
  ).toBeLessThanOrEqual(2);
});

test('Eventbrite’s tickets of one buyer stay apart, and a refund stops one', async () => {
  const event = await startHub();
  const attendee = (id: string, more = {}) => ({
    id,
    order_id: '1',
    changed: '2027-01-01T10:00:00Z',
    status: 'Attending',
    ticket_class_name: 'Full',
    profile: { first_name: 'Ada', last_name: 'Uno', email: 'ada@example.com' },
    barcodes: [{ barcode: `${id}001`, status: 'unused' }],
    ...more,
  });
  const { origin, requests } = await standIn(({ searchParams: query }, response) => {
    const attendees = query.has('changed_since')
      ? [attendee('1000000002', { refunded: true }), attendee('1000000003')]
      : [attendee(query.has('continuation') ? '1000000002' : '1000000001')];
    reply(response, {
      attendees,
      pagination: { object_count: 2, has_more_items: query.size === 0, continuation: 'next' },
    });
  });
  const { sync, list } = await following(event, 'eventbrite', `${origin}/v3/events/123456/`);
  await sync();
  expect(await sync()).toMatchObject({ questions: 0 });
  expect(await list()).toEqual([
    'Ada 1000000001001 valid',
    'Ada 1000000002001 cancelled',
    'Ada 1000000003001 valid',
  ]);
  expect(requests[2]!.url.search).toMatch(/changed_since=[\d-]+T\d\d%3A\d\d%3A\d\dZ$/);
  expect(requests[0]!.headers.authorization).toBe(`Bearer ${TOKEN}`);
});

test('Luma’s QR code admits, its own export doubles nobody, and an empty list asks a person', async () => {
  const event = await startHub({
    guests:
      'api_id,name,email,approval_status,qr_code_url\ngst-AAAAAAAAAAAAAAA,Ada Uno,ada@example.com,approved,https://luma.com/check-in/evt-X?pk=ticketkey01',
  });
  const guest = (letter: string, name: string, status: string) => ({
    id: `gst-${letter.repeat(15)}`,
    user_name: name,
    user_email: `${name.slice(0, 3).trim().toLowerCase()}@example.com`,
    approval_status: status,
    check_in_qr_code: `https://luma.com/check-in/evt-X?pk=g-${letter.repeat(12)}`,
    event_tickets: [{ name: 'Standard' }],
  });
  const pages = [[guest('A', 'Ada Uno', 'approved')], [guest('B', 'Bo Due', 'waitlist')]];
  const { origin } = await standIn(({ searchParams: query }, response) =>
    reply(response, {
      entries: pages[query.size - 1] ?? [],
      has_more: query.size < pages.length,
      next_cursor: 'next',
    }),
  );
  const { sync, list } = await following(
    event,
    'luma',
    `${origin}/v1/events/guests/list?event_id=evt-X`,
  );
  await sync();
  expect(await list()).toEqual(['Ada g-AAAAAAAAAAAA valid', 'Bo g-BBBBBBBBBBBB pending']);
  await checkIn(event, 'https://luma.com/check-in/evt-X?pk=g-AAAAAAAAAAAA');
  expect(await event.scans()).toMatchObject([{ verdict: 'admitted' }]);
  pages.length = 0;
  expect(await sync()).toBe('error.source_shrunk');
});

test('a sheet and a programme are followed at their addresses, and the token stays at its own', async () => {
  const event = await startHub();
  const rows = Array.from({ length: 10 }, (_, n) => `Guest Number${'abcdefghij'[n]},CODE-000${n}`);
  const files: Record<string, string> = {
    '/guests': ['Name,Barcode', ...rows].join('\n'),
    '/talks': 'Title,Room,Start,End\nOne,Aula,2027-03-18 09:00,2027-03-18 10:00\n',
  };
  const store = await standIn(({ pathname }, response) =>
    response.writeHead(200, { 'content-type': 'text/csv' }).end(`${files[pathname]}\n`),
  );
  const front = await standIn(({ pathname }, response) =>
    reply(response, {}, 307, { location: store.origin + pathname }),
  );
  const { sync, list } = await following(event, 'guest-list', `${front.origin}/guests`);
  expect(await sync()).toMatchObject({ added: 10 });
  expect([front, store].map(({ requests }) => requests[0]!.headers.authorization)).toEqual([
    `Bearer ${TOKEN}`,
    undefined,
  ]);

  const whole = files['/guests']!;
  const wrong = {
    'error.source_shrunk': `Name,Barcode\n${rows[0]}\nNew One,CODE-0099`,
    'error.source_columns': `${whole.replace('Barcode', 'Zzz')}\nNew One,CODE-0099`,
  };
  for (const [code, file] of Object.entries(wrong)) {
    files['/guests'] = file;
    expect([await sync(), (await list()).length]).toEqual([code, 10]);
  }
  files['/guests'] = `${whole}\nNew One,CODE-0099`;
  expect([await sync(), await sync()]).toMatchObject([{ added: 1 }, { added: 0 }]);
  expect(
    await (await following(event, 'programme', `${store.origin}/talks`, '')).sync(),
  ).toMatchObject({ added: 1 });
  await expect(following(event, 'guest-list', 'http://example.com/list.csv')).rejects.toMatchObject(
    { code: 'error.unsafe_address' },
  );
});
