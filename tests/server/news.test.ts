import { expect, onTestFinished, test } from 'vitest';
import { grantRole } from '#server/core/accounts/accounts.ts';
import { keepFile } from '#server/core/files/store.ts';
import { openHub } from '#server/features.ts';
import { runDueJobs } from '#server/jobs.ts';
import { serve } from '#server/serve.ts';
import { pictureUploadPath } from '#shared/news.ts';
import { DAY, MINUTE, toIso } from '#shared/time.ts';
import { colourPicture } from '#support/badges.ts';
import { connect, startNewsroom } from '#support/news.ts';
import { configure } from '#support/profiles.ts';

const HEADLINES = 'newsPublished(editionId: 1, locale: "en-US") { title summary }';

test('a feed holds what is published for its area, language and audience, and counts the unread', async () => {
  const { admin, person, write, settle } = await startNewsroom();
  const [ada, speaker] = [await person(), await person('speaker')];
  await speaker.call('mutation { saveLanguage(locale: "it") }');
  const addArea = (name: string) =>
    admin.call(`mutation { saveNewsArea(editionId: 1, name: "${name}") }`);
  const area = await addArea('Caffè');
  expect(await addArea('CAFFE')).toBe('error.area_exists');
  const lunch = await write({ title: 'Lunch', areaIds: [area] });
  const draft = await write({ title: 'Draft', status: 'draft' });
  await write({ title: 'Ciao', language: 'it' });
  const greenRoom = await write({ title: 'Green room', audience: 'speaker' });

  expect(await ada.titles('locale: "en-GB"')).toEqual(['Lunch']);
  expect(await speaker.titles('locale: "it"')).toEqual(['Green room', 'Ciao', 'Lunch']);
  expect(await speaker.titles(`areaId: ${area}`)).toEqual(['Lunch']);
  for (const id of [draft, greenRoom])
    expect(await ada.call(`{ newsItem(editionId: 1, id: ${id}) { title } }`)).toBe(
      'error.announcement_gone',
    );

  const feeds = '{ newsFeeds(editionId: 1) { unread } }';
  const unread = '{ unreadNotifications(editionId: 1, locale: "en") { newsIds noticeTags } }';
  await settle();
  expect(await ada.call(unread)).toEqual({ newsIds: [lunch], noticeTags: [] });
  await ada.call(`mutation { markNewsRead(editionId: 1, areaId: ${area}) }`);
  expect([await ada.call(feeds), await speaker.call(feeds)]).toEqual([
    [{ unread: 0 }],
    [{ unread: 1 }],
  ]);

  const listed = async (filter: string) =>
    (
      await admin.call(
        `{ announcements(editionId: 1, kind: news, ${filter}) { items { title recipients reads } } }`,
      )
    ).items;
  expect(await listed(`areaId: ${area}`)).toEqual([{ title: 'Lunch', recipients: 4, reads: 1 }]);
  expect(await listed('language: "it"')).toEqual([{ title: 'Ciao', recipients: 1, reads: 0 }]);
  expect(await listed('status: draft')).toMatchObject([{ title: 'Draft', recipients: 0 }]);
  expect(await listed('query: "ROOM nine"')).toMatchObject([
    { title: 'Green room', recipients: 1 },
  ]);
  expect(await listed('query: "%"')).toEqual([]);
  expect(await admin.call('{ announcementReach(editionId: 1, language: "en-US") }')).toBe(3);

  await admin.call(`mutation { deleteNewsArea(editionId: 1, id: ${area}) }`);
  expect(await ada.titles('locale: "en"')).toEqual(['Lunch']);
});

test('a long feed comes in pages that neither skip nor repeat', async () => {
  const { event, admin, write } = await startNewsroom();
  for (let item = 1; item <= 23; item += 1) await write({ title: String(item) });
  await event.hub.db.updateTable('announcements').set({ sentAt: event.clock() }).execute();
  const { next, items } = await admin.call('{ news(editionId: 1) { next items { id } } }');
  expect(items).toHaveLength(20);
  await write({ title: 'Newer' });
  expect(await admin.titles(`after: "${next}"`)).toEqual(['3', '2', '1']);
  expect(await admin.call('{ news(editionId: 1, after: "x") { next } }')).toBe(
    'error.invalid_input',
  );
});

test('bad input is refused by name, and stores nothing', async () => {
  const { event, write, push } = await startNewsroom();
  const foreign = await keepFile(event.hub, { type: 'image/png', bytes: colourPicture() }, {});
  const at = (scheduledAt: string) => write({ status: 'scheduled', scheduledAt });
  const tomorrow = toIso(event.clock() + DAY);
  for (const [refusal, attempts] of Object.entries({
    required: [write({ title: ' ' })],
    push_title_too_long: [push({ title: 'a'.repeat(61) })],
    push_message_length: [149, 241].map((length) => push({ message: 'a'.repeat(length) })),
    invalid_outside_link: [
      write({ typology: 'external', link: 'javascript:1' }),
      write({ typology: 'external' }),
    ],
    invalid_schedule: [
      toIso(event.clock() - MINUTE),
      'soonZ',
      tomorrow.slice(0, -1),
      '2999-01-01T00:00Z',
    ].map(at),
    area_gone: [write({ areaIds: [7] })],
    picture_gone: [write({ imageId: foreign })],
    invalid_input: [write({ language: 'de' }), write({ message: 'a\0' })],
  }))
    expect(await Promise.all(attempts)).toEqual(attempts.map(() => `error.${refusal}`));
  expect(await event.hub.db.selectFrom('announcements').selectAll().execute()).toEqual([]);
  for (const length of [150, 240])
    expect(await push({ title: '🎉'.repeat(60), message: '🎉'.repeat(length) })).toBeTypeOf(
      'number',
    );
});

test('a scheduled item goes out once, at its last chosen time, across a restart and two hubs', async () => {
  const { event, person, write, settle } = await startNewsroom();
  const ada = await person();
  const inMinutes = (minutes: number) => ({
    status: 'scheduled',
    scheduledAt: toIso(event.clock() + minutes * MINUTE),
  });
  const id = await write(inMinutes(1));
  await write(inMinutes(5), id);
  await write({ status: 'draft' }, await write({ title: 'Called off', ...inMinutes(1) }));
  await event.backUp();
  const second = await openHub(event.location, event.clock);
  onTestFinished(() => second.close());
  event.advanceClock(4 * MINUTE);
  await settle();
  const { db } = event.hub;
  const statuses = await db.selectFrom('announcements').select('status').orderBy('id').execute();
  expect(statuses).toEqual([{ status: 'scheduled' }, { status: 'draft' }]);

  event.advanceClock(MINUTE);
  // Two connections of one process would wait for each other's lock on a SQLite file.
  await Promise.all([settle(), event.location.databaseUrl && runDueJobs(second)]);
  const state = () =>
    db.selectFrom('announcements').select(['sentAt', 'recipients']).where('id', '=', id).execute();
  await expect.poll(state).toMatchObject([{ recipients: 3 }]);
  const first = await state();
  // As when a hub dies before it has recorded the end of a job.
  for (const [kind, payload] of [
    ['publish-announcement', { id }],
    ['announce', { id, after: 0 }],
  ] as const)
    await db
      .updateTable('jobs')
      .set({ state: 'pending', payload: JSON.stringify(payload) })
      .where('kind', '=', kind)
      .execute();
  await settle();
  expect(await state()).toEqual(first);
  expect(await ada.titles()).toEqual(['Doors open']);
  await expect.poll(() => db.selectFrom('notices').select('id').execute()).toHaveLength(3);
});

test('news arrives live, from any hub; a correction or a second send alerts nobody again', async () => {
  const { event, admin, person, write, settle } = await startNewsroom();
  let { origin } = event;
  if (event.location.databaseUrl) {
    const second = await openHub(event.location, event.clock);
    const serving = await serve(second, { host: '127.0.0.1', port: 0 });
    onTestFinished(() => serving.close().then(() => second.close()));
    origin = `http://127.0.0.1:${serving.port}`;
  }
  const ada = await person();
  const socket = connect(origin, ada.token);
  const headlines = await socket.hear(HEADLINES);
  const notices = await socket.hear('noticeArrived(editionId: 1) { title alerts inInbox }');
  await write({ title: 'Ciao', language: 'it' });
  await write({ title: 'Staff', audience: 'desk-staff' });
  const id = await write({ status: 'draft' });
  const send = () => admin.call(`mutation { sendAnnouncement(editionId: 1, id: ${id}) }`);
  await Promise.all([send(), send()]);
  await expect.poll(() => notices).toHaveLength(1);
  expect(await write({ status: 'draft' }, id)).toBe('error.already_sent');
  expect(await write({ language: 'it' }, id)).toBe('error.already_sent');
  await write({ title: 'Doors open at ten' }, id);
  await settle();
  await expect.poll(() => headlines).toEqual([{ title: 'Doors open', summary: 'At nine.' }, null]);
  expect(notices).toEqual([{ title: 'Doors open', alerts: true, inInbox: false }]);
  expect(await ada.titles('locale: "en"')).toEqual(['Doors open at ten']);
});

test('losing a role ends the subscriptions, even one granted after the socket opened', async () => {
  const { event, admin, person } = await startNewsroom();
  const [staff, late] = [await person('desk-staff'), await person()];
  const sockets = [staff, late].map(({ token }) => connect(event.origin, token));
  for (const socket of sockets) await socket.hear(HEADLINES);
  await grantRole(event.hub.db, late.id, { editionId: 1, role: 'desk-staff' });
  await sockets[1]!.hear(HEADLINES);
  for (const { id } of [staff, late])
    await admin.call(`mutation { setStaffRoles(editionId: 1, accountId: ${id}, roles: []) }`);
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4403, 4403]);
});

test('each module gates its own part, and what falls due with no readers returns to draft', async () => {
  const { event, admin, write, push, settle } = await startNewsroom();
  const id = await write({ status: 'scheduled', scheduledAt: toIso(event.clock() + MINUTE) });
  await configure(event, 'editions', { modules: ['ADMIN_AVVISI'] });
  expect(await write()).toBe('error.news_off');
  expect(await push()).toBe('error.module_off');
  for (const field of ['news', 'inbox'])
    expect(await admin.call(`{ ${field}(editionId: 1) { next } }`)).toBe('error.module_off');
  event.advanceClock(MINUTE);
  await settle();
  expect(await admin.call(`{ announcement(editionId: 1, id: ${id}) { status } }`)).toEqual({
    status: 'draft',
  });
  await configure(event, 'editions', { modules: ['NEWS', 'PUSH'] });
  expect(await admin.call(`mutation { sendAnnouncement(editionId: 1, id: ${id}) }`)).toBe(
    'error.module_off',
  );
});

test('another site’s admin cannot reach an item through their own edition', async () => {
  const { event, admin, write } = await startNewsroom();
  const id = await write();
  const { editionId } = await event.addSite('Second', 'second.example.com');
  const { token } = await event.member('admin', editionId);
  const which = `editionId: ${editionId}, id: ${id}`;
  for (const operation of [
    `{ announcement(${which}) { title } }`,
    `{ newsItem(${which}) { title } }`,
    `mutation { deleteAnnouncement(${which}) }`,
    `mutation { saveAnnouncement(${which}, input: { kind: news, status: published, title: "a", message: "b" }) }`,
  ])
    expect((await event.ask(operation, {}, token)).error).toBe('error.announcement_gone');
  expect(await admin.titles()).toEqual(['Doors open']);
});

test('pictures are an admin’s to upload, private, and deleted once nothing uses them', async () => {
  const { event, admin, person, write, settle } = await startNewsroom();
  const upload = (token: string, body: Buffer = colourPicture()) =>
    fetch(event.origin + pictureUploadPath(1, 'image'), {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: new Uint8Array(body),
    });
  expect((await upload((await person()).token)).status).toBe(403);
  expect((await upload(admin.token, Buffer.from('no picture'))).status).toBe(400);
  const { id: imageId } = await (await upload(admin.token)).json();
  await upload(admin.token);
  const id = await write({ imageId });
  const { image } = await admin.call(`{ newsItem(editionId: 1, id: ${id}) { image } }`);
  expect((await fetch(event.origin + image)).status).toBe(200);
  expect((await fetch(event.origin + image.split('?')[0])).status).toBe(404);
  event.advanceClock(3 * DAY);
  await settle();
  expect(await event.hub.db.selectFrom('files').select('id').execute()).toEqual([{ id: imageId }]);
});
