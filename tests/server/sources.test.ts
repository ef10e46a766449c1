import { expect, onTestFinished, test } from 'vitest';
import { lastImport, undoImport } from '#server/door/guest-list/undo.ts';
import { endRehearsal, startRehearsal } from '#server/door/roster/check-in/rehearsal.ts';
import { runDueJobs } from '#server/jobs.ts';
import { disagreementsOf, mapCheckpoint } from '#server/office/sources/check-ins.ts';
import { sourceOf } from '#server/office/sources/sources.ts';
import { MINUTE } from '#shared/time.ts';
import { startHub } from '#support/hub.ts';
import { reply, startPretix, type Handler } from '#support/pretix.ts';
import { checkIn } from '#support/profiles.ts';
import { following, standIn } from '#support/sources.ts';

async function withPretix(guests?: string) {
  const [event, shop] = [await startHub({ guests }), await startPretix()];
  onTestFinished(shop.close);
  return { event, shop, ...(await following(event, 'pretix', shop.url)) };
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
