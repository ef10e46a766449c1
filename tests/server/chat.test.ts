import { createClient } from 'graphql-ws';
import { expect, onTestFinished, test } from 'vitest';
import { setGroupChat } from '#server/app/chat/conversations.ts';
import { listChats } from '#server/app/chat/list.ts';
import { CHAT_DATA } from '#server/app/chat/personal-data.ts';
import { openHub } from '#server/features.ts';
import { runDueJobs } from '#server/jobs.ts';
import { serve } from '#server/serve.ts';
import { CHAT_LIMITS } from '#shared/chat.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { MINUTE } from '#shared/time.ts';
import { at, bodiesOf, startChat } from '#support/chat.ts';
import { PASSWORD } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { connect } from '#support/news.ts';
import { configure } from '#support/profiles.ts';
import { viewerOf } from '#support/people.ts';
import { statementsOf } from '#support/statements.ts';

const UNKNOWN = 'error.unknown_conversation';
const changes = (id: number) => `conversationChanged(${at(id)}) { name }`;
const upTo = (count: number, from = 1) => Array.from({ length: count }, (_, n) => n + from);

function subscribe(origin: string, jwt: string, field: string) {
  const url = origin.replace('http', 'ws') + GRAPHQL_PATH;
  const client = createClient({ url, connectionParams: { jwt }, retryAttempts: 0 });
  onTestFinished(() => client.terminate());
  return client.iterate({ query: `subscription { ${field} }` });
}

test('two people share one conversation, with unread counts, read marks and typing', async () => {
  const { event, ada, bo } = await startChat();
  const id = await ada.open(bo);
  expect((await bo.list()).items).toEqual([]);
  expect(await bo.open(ada)).toBe(id);
  const heard = await connect(event.origin, bo.token).hear(changes(id));
  await bo.type(id);
  await ada.type(id);
  await expect.poll(() => heard).toEqual([{ name: 'Ada Quill' }]);
  await ada.send(id, '  Hello <b>Bo</b> ');
  await expect.poll(() => heard.at(-1)).toBeNull();
  await ada.send(id, 'Coffee?');
  expect([await ada.unread(), await bo.unread()]).toEqual([0, 2]);
  expect((await bo.list()).items).toMatchObject([
    { unread: 2, person: { name: 'Ada Quill' }, last: { body: 'Coffee?' } },
  ]);
  expect(bodiesOf(await bo.read(id))).toEqual(['Hello <b>Bo</b>', 'Coffee?']);

  await bo.mark(id, 1);
  expect([await bo.unread(), (await ada.read(id)).othersReadSeq]).toEqual([1, 1]);
  await bo.mark(id, 99);
  await bo.mark(id, 1);
  expect([await bo.unread(), (await ada.read(id)).othersReadSeq]).toEqual([0, 2]);
});

test('a third person, even an admin, can read none of it by query or subscription', async () => {
  const { event, person, ada, bo } = await startChat();
  const direct = await ada.open(bo);
  const meeting = { editionId: 1, key: 'meeting:1', title: 'Secret', memberIds: [ada.id, bo.id] };
  const group = await setGroupChat(event.hub.db, meeting);
  const admin = await person('Al Admin', 'admin');
  for (const third of [await person('Cy Third'), admin]) {
    const own = subscribe(event.origin, third.token, 'chatsChanged(editionId: 1)');
    await own.next();
    const next = own.next();
    for (const id of [direct, group]) {
      await ada.send(id, 'A secret');
      const answers = [
        await third.read(id),
        await third.read(id, 0),
        await third.history(id, 99),
        await third.send(id, 'Me too'),
        await third.mark(id, 1),
        await third.type(id),
      ];
      expect(new Set(answers)).toEqual(new Set([UNKNOWN]));
      const { value } = await subscribe(event.origin, third.token, changes(id)).next();
      expect(value).toEqual({ errors: [expect.objectContaining({ message: UNKNOWN })] });
    }
    expect((await third.list()).items).toEqual([]);
    expect(await third.unread()).toBe(0);
    expect(await Promise.race([next, Promise.resolve('nothing')])).toBe('nothing');
    void own.return?.();
  }
  for (const change of [
    `removeChatMessage(${at(direct)}, seq: 1)`,
    `renameChatRoom(${at(group)}, title: "Mine")`,
    `setChatRoomClosed(${at(direct)}, closed: true)`,
  ])
    expect(await admin.call(`mutation { ${change} }`)).toBe(UNKNOWN);
  expect(bodiesOf(await bo.read(direct))).toEqual(['A secret', 'A secret']);

  const { editionId } = await event.addSite('Second', 'second.example.com');
  const { token } = await event.member('admin', editionId);
  const lobby = (await ada.list()).rooms[0].id;
  const foreign = `{ conversation(editionId: ${editionId}, conversationId: ${lobby}) { id } }`;
  expect((await event.ask(foreign, {}, token)).error).toBe(UNKNOWN);
});

test('beginning needs networking on both sides; going on needs only no block', async () => {
  const { event, person, ada, bo } = await startChat();
  const cy = await person('Cy Third');
  const [begun, empty] = [await ada.open(bo), await cy.open(bo)];
  await ada.send(begun, 'Hello', 'first-key');
  await event.hub.db
    .updateTable('participations')
    .set({ networking: 0 })
    .where('accountId', '=', bo.id)
    .execute();
  expect(await cy.open(bo)).toBe('error.person_unavailable');
  expect(await cy.send(empty, 'Hello')).toBe('error.person_unavailable');
  expect(await bo.open(cy)).toBe('error.networking_off');
  expect(await ada.open(ada)).toBe('error.person_unavailable');
  expect(await ada.open(bo)).toBe(begun);
  expect(await bo.send(begun, 'Hi')).toMatchObject({ seq: 2 });

  await bo.block(ada);
  for (const one of [ada, bo]) {
    expect(await one.send(begun, 'More')).toBe('error.person_unavailable');
    expect(await one.type(begun)).toBe('error.person_unavailable');
    expect((await one.read(begun)).cannotSend).toBe('error.person_unavailable');
  }
  expect(await ada.send(begun, 'Hello', 'first-key')).toEqual({ seq: 1, body: 'Hello' });
});

test('two hubs number racing and repeated messages once each, and a reader misses none', async () => {
  const { event, ada, bo } = await startChat();
  // Two copies on one SQLite file would wait for each other in this one thread.
  let second = event.origin;
  if (event.location.databaseUrl) {
    const hub = await openHub(event.location);
    const serving = await serve(hub, { host: '127.0.0.1', port: 0 });
    onTestFinished(() => serving.close().then(() => hub.close()));
    second = `http://127.0.0.1:${serving.port}`;
  }
  const [id, twin] = await Promise.all([ada.open(bo), bo.open(ada)]);
  expect(twin).toBe(id);
  const heard = await connect(second, bo.token).hear(changes(id));
  await ada.send(id, 'first');
  await expect.poll(() => heard).toContain(null);

  const sending = Promise.all(
    upTo(12).flatMap((n) =>
      [ada, bo].flatMap((one) =>
        [event.origin, second].map((origin) =>
          one.send(id, `${one.id}/${n}`, `same-key-${n}`, origin),
        ),
      ),
    ),
  );
  const seen: { seq: number; body: string }[] = [];
  let version = 0;
  while (version < 25) {
    const answer = await bo.read(id, version);
    seen.push(...answer.messages);
    version = answer.version;
  }
  for (const { seq, body } of await sending) expect(seen[seq - 1]?.body).toBe(body);
  expect(seen.map(({ seq }) => seq)).toEqual(upTo(25));
  expect((await bo.read(id, version)).messages).toEqual([]);
});

test('history is paged, and a reader too far behind or ahead is given the latest page', async () => {
  const { ada, bo } = await startChat();
  const id = await ada.open(bo);
  for (const n of upTo(104)) await (n % 2 ? ada : bo).send(id, String(n));
  const latest = await bo.read(id);
  const middle = await bo.history(id, latest.older);
  const first = await bo.history(id, middle.older);
  expect([first, middle, latest].flatMap(bodiesOf)).toEqual(upTo(104).map(String));
  expect(first.older).toBeNull();
  expect(await bo.read(id, 3)).toEqual(latest);
  expect(await bo.read(id, 500)).toEqual(latest);
  expect(await bo.read(id, 102)).toMatchObject({
    isWhole: false,
    messages: [{ seq: 103 }, { seq: 104 }],
  });
});

test('bad input, floods and a module that is off are refused', async () => {
  const { event, ada, bo } = await startChat();
  const id = await ada.open(bo);
  expect(await ada.send(id, ' \n ')).toBe('error.required');
  expect(await ada.send(id, 'x'.repeat(CHAT_LIMITS.message + 1))).toBe('error.too_long');
  expect(await ada.send(id, 'a\0b')).toBe('error.invalid_input');
  expect(await ada.send(id, 'Hello', 'no')).toBe('error.invalid_input');
  expect(await ada.list({ after: 'x' })).toBe('error.invalid_input');
  const longest = '漢'.repeat(CHAT_LIMITS.message);
  expect(await ada.send(id, longest, 'the-longest')).toEqual({ seq: 1, body: longest });
  await Promise.all(upTo(CHAT_LIMITS.messagesAMinute - 1).map(() => ada.send(id, 'Again')));
  expect(await ada.send(id, 'One more')).toBe('error.chat_too_fast');
  expect(await ada.send(id, longest, 'the-longest')).toMatchObject({ seq: 1 });
  event.advanceClock(MINUTE);
  expect(await ada.send(id, 'One more')).toMatchObject({ seq: 61 });

  await configure(event, 'editions', { modules: ['NEWS'] });
  const answers = [ada.list(), ada.unread(), ada.read(id), ada.open(bo), ada.send(id, 'Hello')];
  expect(new Set(await Promise.all(answers))).toEqual(new Set(['error.module_off']));
});

test('admins create, rename and close rooms and remove messages; a block hides both ways', async () => {
  const { event, person, ada, bo } = await startChat();
  const admin = await person('Al Admin', 'admin');
  const change = (field: string) => admin.call(`mutation { ${field} }`);
  const lists = await Promise.all([ada.list(), bo.list()]);
  expect(lists.map(({ rooms }) => rooms.length)).toEqual([1, 1]);
  expect(await change('createChatRoom(editionId: 1, title: " ")')).toBe('error.required');
  const id = await change('createChatRoom(editionId: 1, title: "Diner")');
  await change(`renameChatRoom(${at(id)}, title: "Dinner")`);
  await ada.send(id, 'Rude', 'rude-key');
  await ada.send(id, 'Kind');
  await bo.send(id, 'Mine');
  await ada.send(id, 'Last');
  expect((await bo.list()).rooms[1]).toMatchObject({ title: 'Dinner', unread: 3 });
  expect(await bo.unread()).toBe(0);

  const { version } = await bo.read(id);
  const heard = await connect(event.origin, bo.token).hear(changes(id));
  await change(`removeChatMessage(${at(id)}, seq: 1)`);
  await expect.poll(() => heard).toEqual([null]);
  expect((await bo.read(id, version)).messages).toEqual([{ seq: 1, body: null, author: null }]);
  expect(await ada.send(id, 'Rude', 'rude-key')).toEqual({ seq: 1, body: null });
  expect(await change(`removeChatMessage(${at(id)}, seq: 9)`)).toBe('error.unknown_chat_message');

  await bo.block(ada);
  expect(bodiesOf(await bo.read(id))).toEqual(['Mine']);
  expect(bodiesOf(await bo.read(id, 1))).toEqual([null, 'Mine']);
  expect((await bo.list()).rooms[1]).toMatchObject({ unread: 0, last: { body: 'Mine' } });
  expect(bodiesOf(await ada.read(id))).toEqual(['Kind', 'Last']);
  await ada.mark(id, 4);
  expect((await ada.list()).rooms[1].unread).toBe(0);

  await change(`setChatRoomClosed(${at(id)}, closed: true)`);
  expect(await ada.send(id, 'Hello?')).toBe('error.chat_room_closed');
  expect((await ada.list()).rooms).toHaveLength(1);
  expect((await admin.list()).rooms[1].isClosed).toBe(true);
  await change(`setChatRoomClosed(${at(id)}, closed: false)`);
  expect(await ada.send(id, 'Hello?')).toMatchObject({ seq: 5 });

  const more = upTo(CHAT_LIMITS.rooms - 1).map((n) =>
    change(`createChatRoom(editionId: 1, title: "${n}")`),
  );
  expect((await Promise.all(more)).filter((answer) => typeof answer === 'string')).toEqual([
    'error.too_many_chat_rooms',
  ]);
});

test('a group has exactly the members last given, and one removed neither reads nor hears', async () => {
  const { event, person, ada, bo } = await startChat();
  const { db } = event.hub;
  const cy = await person('Cy Third');
  const meeting = { editionId: 1, key: 'meeting:12', title: 'Kick-off' };
  const id = await setGroupChat(db, { ...meeting, memberIds: [ada.id, bo.id, ada.id] });
  await ada.send(id, 'Agenda');
  await ada.mark(id, 1);
  const events = subscribe(event.origin, bo.token, changes(id));
  await events.next();

  const again = { ...meeting, title: 'Review', memberIds: [ada.id, cy.id] };
  expect(await db.transaction().execute((inside) => setGroupChat(inside, again))).toBe(id);
  await ada.type(id);
  expect(await events.next()).toMatchObject({ done: true });
  expect([await bo.read(id), await bo.send(id, 'Wait'), await bo.mark(id, 1)]).toEqual([
    UNKNOWN,
    UNKNOWN,
    UNKNOWN,
  ]);
  expect(
    (await subscribe(event.origin, bo.token, changes(id)).next()).value.errors[0].message,
  ).toBe(UNKNOWN);
  expect((await bo.list()).items).toEqual([]);
  expect(await ada.read(id)).toMatchObject({
    title: 'Review',
    readSeq: 1,
    people: [{ name: 'Cy Third' }],
  });
  expect(bodiesOf(await cy.read(id))).toEqual(['Agenda']);

  await setGroupChat(db, { ...meeting, memberIds: [] });
  expect(await ada.read(id)).toBe(UNKNOWN);
  const crowd = { ...meeting, memberIds: upTo(CHAT_LIMITS.groupMembers + 1) };
  await expect(setGroupChat(db, crowd)).rejects.toThrow('error.chat_group_too_large');
});

test('someone is told once of a run of unread messages, and not of those read in time or of rooms', async () => {
  const { event, ada, bo } = await startChat();
  const { db } = event.hub;
  const mailbox = await mailboxOf(event);
  await db
    .insertInto('notificationSettings')
    .values({ accountId: bo.id, category: 'chat', channel: 'MAIL' })
    .execute();
  const later = () => {
    event.advanceClock(MINUTE / 2);
    return mailbox.collect();
  };
  const id = await ada.open(bo);
  await ada.send((await ada.list()).rooms[0].id, 'In public');
  await ada.send(id, 'One');
  expect(await mailbox.collect()).toEqual([]);
  await bo.mark(id, 1);
  expect(await later()).toEqual([]);

  for (const words of ['Two', 'Private words', 'Four']) await ada.send(id, words);
  await bo.mark(id, 2);
  const mails = await later();
  expect(mails).toMatchObject([{ recipients: [bo.email], subject: 'Ada Quill wrote to you' }]);
  expect(JSON.stringify(mails)).not.toContain('Private words');
  await ada.send(id, 'Five');
  expect(await later()).toEqual([]);

  const inbox = () => bo.call('{ inbox(editionId: 1) { items { path isRead } } }');
  expect((await inbox()).items).toEqual([{ path: `/chat/${id}`, isRead: false }]);
  await bo.mark(id, 5);
  expect((await inbox()).items).toMatchObject([{ isRead: true }]);
  await ada.send(id, 'Six');
  expect(await later()).toHaveLength(1);
});

test('nobody is mailed about a message once Chat is off, even by a mail that was already waiting', async () => {
  const { event, person, ada, bo } = await startChat();
  const cy = await person('Cy Sample');
  const mailbox = await mailboxOf(event);
  await event.hub.db
    .insertInto('notificationSettings')
    .values([bo, cy].map(({ id }) => ({ accountId: id, category: 'chat', channel: 'MAIL' })))
    .execute();
  mailbox.refusals.set(cy.email, 451);
  await ada.send(await ada.open(cy), 'Hello');
  event.advanceClock(MINUTE / 2);
  expect(await mailbox.collect()).toEqual([]);
  mailbox.refusals.clear();
  await ada.send(await ada.open(bo), 'Hello');
  const waiting = event.hub.db.selectFrom('jobs').select('kind').where('state', '=', 'pending');
  expect(await waiting.orderBy('kind').execute()).toEqual([
    { kind: 'chat-alert' },
    { kind: 'mail' },
  ]);

  await configure(event, 'editions', { modules: ['NETWORKING', 'PUSH'] });
  event.advanceClock(MINUTE);
  expect(await mailbox.collect()).toEqual([]);
  expect(await waiting.execute()).toEqual([]);
});

test('the list is paged and searched, in the same number of statements however long', async () => {
  const { event, person, ada, bo } = await startChat();
  const viewer = viewerOf(ada.id);
  const statements = () =>
    statementsOf(event.hub, (hub) => listChats(hub, viewer, { editionId: 1 }));
  await bo.send(await bo.open(ada), 'Hello');
  await ada.list();
  expect(await statements()).toBe(4);
  for (const n of upTo(52)) {
    const other = await person(`Guest No${n}`);
    await other.send(await other.open(ada), String(n));
  }
  await setGroupChat(event.hub.db, {
    editionId: 1,
    key: 'k',
    title: '100% Pizza',
    memberIds: [ada.id],
  });
  expect(await statements()).toBe(4);

  const lastOf = ({ items }: { items: { last: { body: string } | null }[] }) =>
    items.map(({ last }) => last?.body);
  const first = await ada.list();
  const second = await ada.list({ after: first.next });
  expect([first, second].flatMap(lastOf)).toEqual([
    ...upTo(52).map(String).toReversed(),
    'Hello',
    undefined,
  ]);
  expect(second).toMatchObject({ next: null, rooms: [] });
  expect(lastOf(await ada.list({ search: 'bo NUVOLO' }))).toEqual(['Hello']);
  expect((await ada.list({ search: '%' })).items).toMatchObject([{ title: '100% Pizza' }]);
  expect((await ada.list({ search: 'Quill' })).items).toEqual([]);
});

test('an account takes its own messages away with it, and leaves the other’s', async () => {
  const { event, ada, bo } = await startChat();
  const { db } = event.hub;
  const id = await ada.open(bo);
  await ada.send(id, 'Mine');
  await bo.send(id, 'Theirs');
  event.advanceClock(MINUTE);
  await runDueJobs(event.hub);
  const notices = () =>
    db.selectFrom('notices').select('title').where('accountId', '=', bo.id).execute();
  await expect.poll(notices).toHaveLength(1);
  expect(await CHAT_DATA.chatMessages!.read(db, ada.id)).toMatchObject([{ body: 'Mine' }]);
  const { version } = await bo.read(id);

  await ada.call(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`);
  expect(bodiesOf(await bo.read(id, version))).toEqual([null]);
  expect(await bo.read(id)).toMatchObject({
    people: [],
    messages: [{ body: 'Theirs' }],
    cannotSend: 'error.person_unavailable',
  });
  expect((await bo.list()).items).toMatchObject([{ person: null, unread: 0 }]);
  expect(await notices()).toEqual([]);
});
