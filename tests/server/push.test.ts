import { expect, test } from 'vitest';
import { notify } from '#server/app/notifications/notify.ts';
import { routePushes } from '#server/app/notifications/push-transport.ts';
import { CATEGORIES, CHANNELS, PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { MINUTE } from '#shared/time.ts';
import { mailboxOf } from '#support/mail.ts';
import { PUSH_TEXT, startNewsroom } from '#support/news.ts';

test('a push reaches the push service signed and encrypted, and waits in the inbox', async () => {
  const { service, admin, person, push, settle } = await startNewsroom();
  const ada = await person();
  const subscription = service.subscription('phone');
  expect(await ada.addDevice(subscription)).toEqual({
    IdSubscription: JSON.stringify(subscription),
    UserAgent: 'Phone',
    AllowDevice: true,
    CreatedAt: expect.stringMatching(/Z$/),
  });
  const link = 'https://example.com/map';
  const id = await push({ title: 'Cambio sala 🎤', typology: 'external', link });
  await settle();
  expect(service.received).toMatchObject([
    {
      headers: { 'content-encoding': 'aes128gcm' },
      message: {
        title: 'Cambio sala 🎤',
        body: PUSH_TEXT,
        link,
        base: '/e/1/1',
        path: '/push/notifications',
      },
    },
  ]);
  const { payload } = await service.verify(service.received[0]!, await ada.call('{ pushKey }'));
  expect(payload.sub).toBe('https://conf.example.com');

  await push({ title: 'Corrected' }, id);
  const [notice] = await ada.inbox('unread');
  expect(notice.title).toBe('Corrected');
  const markRead = `mutation { markInboxRead(editionId: 1, id: ${notice.id}) }`;
  await admin.call(markRead);
  expect(await ada.inbox('read')).toEqual([]);
  await ada.call(markRead);
  expect([await ada.inbox('read'), await ada.inbox('unread')]).toEqual([[notice], []]);
  await admin.call(`mutation { deleteAnnouncement(editionId: 1, id: ${id}) }`);
  await settle();
  expect(await ada.inbox()).toEqual([]);
  expect(service.received).toHaveLength(1);
});

test('every category honours NOTHING, MAIL, PUSH and ALL, and tells nobody twice', async () => {
  const { event, service, person } = await startNewsroom();
  const mailbox = await mailboxOf(event);
  const people = await Promise.all(CHANNELS.map(() => person()));
  for (const [place, each] of people.entries())
    await each.addDevice(service.subscription(each.email + place));
  const ids = people.map(({ id }) => id);

  for (const [turn, category] of CATEGORIES.entries()) {
    // Each person has another channel for each category.
    const chose = CHANNELS.map((_, place) => people[(place + turn) % 4]!);
    const settings = CHANNELS.map((channel, place) => ({
      accountId: chose[place]!.id,
      category,
      channel,
    }));
    await event.hub.db.insertInto('notificationSettings').values(settings).execute();
    const notice = { editionId: 1, category, tag: category, path: '/chat' };
    for (let time = 0; time < 2; time += 1)
      await notify(event.hub.db, ids, {
        ...notice,
        write: () => ({ title: category, body: 'Hi' }),
      });
    const [, mail, push, all] = chose.map(({ email }) => email);
    const mailed = (await mailbox.collect()).flatMap(({ recipients }) => recipients);
    const pushed = service.received.splice(0).map(({ device }) => device.slice(0, -1));
    expect(mailed.toSorted()).toEqual([mail!, all!].toSorted());
    expect(pushed.toSorted()).toEqual([push!, all!].toSorted());
  }
  for (const each of people) expect(await each.inbox()).toHaveLength(4);
});

test('a dead device is dropped, a busy one alone is tried again, and a redirect is not followed', async () => {
  const { event, service, person, push, settle } = await startNewsroom();
  const ada = await person();
  for (const [device, status] of Object.entries({
    fine: 201,
    gone: 410,
    lost: 404,
    busy: 503,
    moved: 307,
  })) {
    await ada.addDevice(service.subscription(device));
    service.answers.set(device, status);
  }
  const reached = async () => {
    await settle();
    return service.received
      .splice(0)
      .map(({ device }) => device)
      .toSorted();
  };
  await push();
  expect(await reached()).toEqual(['busy', 'fine', 'gone', 'lost', 'moved']);
  service.answers.clear();
  event.advanceClock(MINUTE);
  expect(await reached()).toEqual(['busy']);
  await push();
  expect(await reached()).toEqual(['busy', 'fine', 'moved']);
});

test('a name that resolves to a private address is never dialled', async () => {
  const { event, service, person, push, settle } = await startNewsroom();
  const asked: string[] = [];
  const resolve = (host: string) => (asked.push(host), service.network.resolve());
  routePushes(event.hub, { ...service.network, resolve });
  const ada = await person();
  const subscription = service.subscription('phone');
  await ada.addDevice(subscription);
  for (const changes of [
    { endpoint: subscription.endpoint.replace('push.example.com', '127.0.0.1') },
    { endpoint: subscription.endpoint.replace('https', 'http') },
    { keys: { ...subscription.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') } },
    { keys: undefined },
  ])
    expect(await ada.addDevice({ ...subscription, ...changes })).toBe('error.invalid_subscription');
  await push();
  await settle();
  expect(asked).toEqual(['push.example.com']);
  expect(service.seen.connections).toBe(0);
  expect(await ada.inbox()).toHaveLength(1);
});

test('a device that is switched off, removed, signed out or handed over gets nothing of its owner’s', async () => {
  const { event, service, person, push, settle } = await startNewsroom();
  const [ada, leaver, next] = [await person(), await person(), await person('speaker')];
  for (const device of ['kept', 'off', 'removed', 'shared'])
    await ada.addDevice(service.subscription(device));
  await ada.addDevice(service.subscription('off'), { AllowDevice: false });
  const remove = (who: typeof ada, device: string) =>
    who.call('mutation ($id: String!) { removePushDevice(SubscriptionId: $id) }', {
      id: JSON.stringify(service.subscription(device)),
    });
  expect([await remove(ada, 'removed'), await remove(next, 'kept')]).toEqual([true, false]);
  await next.addDevice(service.subscription('shared'));
  await leaver.addDevice(service.subscription('left'));
  await leaver.call('mutation { signOut }');
  await push({ audience: 'participant' });
  await settle();
  expect(service.received.map(({ device }) => device)).toEqual(['kept']);

  for (let more = 0; more < 12; more += 1) await ada.addDevice(service.subscription(String(more)));
  const headers = { authorization: `Bearer ${ada.token}` };
  const exported = await (await fetch(event.origin + PERSONAL_DATA_PATH, { headers })).text();
  expect(JSON.parse(exported).pushDevices).toHaveLength(10);
  expect(exported).not.toContain('push.example.com');
});

test('a crowd is told in slices, each person once, and deleting stops what has not left', async () => {
  const { event, admin, push, settle } = await startNewsroom();
  const { db } = event.hub;
  const account = { groupId: 1, passwordHash: '', isOwner: 0, createdAt: 0 } as const;
  const crowd = await db
    .insertInto('accounts')
    .values(Array.from({ length: 1100 }, (_, row) => ({ ...account, email: `${row}@example.com` })))
    .returning('id as accountId')
    .execute();
  for (const role of ['participant', 'speaker'] as const)
    await db
      .insertInto('roles')
      .values(crowd.map((row) => ({ ...row, editionId: 1, role })))
      .execute();
  const id = await push();
  const stopped = await push();
  await admin.call(`mutation { deleteAnnouncement(editionId: 1, id: ${stopped}) }`);
  await settle();
  expect(await admin.call(`{ announcement(editionId: 1, id: ${id}) { recipients } }`)).toEqual({
    recipients: 1102,
  });
  expect(await db.selectFrom('notices').select('id').execute()).toHaveLength(1102);
  expect(await db.selectFrom('jobs').selectAll().where('state', '!=', 'done').execute()).toEqual(
    [],
  );
});

test('a service’s Retry-After is honoured, and a changed subscription is renewed', async () => {
  const { event, service, person, push, settle } = await startNewsroom();
  const old = service.subscription('patient');
  await (await person()).addDevice(old);
  service.answers.set('patient', 429);
  await push({ title: 'One' });
  await settle();
  event.advanceClock(9 * MINUTE);
  await settle();
  expect(service.received).toHaveLength(1);

  const renew = async (before: object) =>
    (
      await event.ask(
        'mutation ($before: String!, $after: String!) { renewPushDevice(before: $before, after: $after) }',
        { before: JSON.stringify(before), after: JSON.stringify(service.subscription('renewed')) },
      )
    ).data.renewPushDevice;
  expect([
    await renew({ ...old, keys: { ...old.keys, auth: 'A'.repeat(22) } }),
    await renew(old),
  ]).toEqual([false, true]);
  event.advanceClock(2 * MINUTE);
  await settle();
  expect(service.received.map(({ device }) => device)).toEqual(['patient', 'renewed']);
});
