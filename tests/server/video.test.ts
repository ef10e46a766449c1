import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { SECOND } from '#shared/time.ts';
import { startLounge } from '#support/meetings.ts';

const SYNC = `mutation ($input: VideoSeatInput!) { syncVideoSeat(editionId: 1, input: $input) {
  conversationId peers { seatId muted person { name } } signals { seatId attempt description } } }`;

type Person = Awaited<ReturnType<Awaited<ReturnType<typeof startLounge>>['person']>>;
const seatOf = ({ id }: Person) => `seat-of-${id}`;
const sit = (person: Person, call: string, more = {}) =>
  person.call(SYNC, { input: { call, seatId: seatOf(person), joining: true, ...more } });
const offerTo = (person: Person) => ({
  seatId: seatOf(person),
  attempt: 'attempt-1',
  description: 'v=0',
});

test('only those who have accepted a meeting enter its call and its chat, and only while it stands', async () => {
  const { admin, person, plan } = await startLounge();
  await plan();
  const [ada, bo, cy] = [await person('Ada'), await person('Bo'), await person('Cy')];
  const id = await ada.request(bo, '10:00');
  const call = `meeting:${id}`;
  expect(await sit(ada, call)).toBe('error.meeting_not_confirmed');
  await bo.accept(id);

  const { conversationId } = await sit(bo, call, { muted: true });
  expect((await sit(ada, call, { signals: [offerTo(bo)] })).peers).toEqual([
    { seatId: seatOf(bo), muted: true, person: { name: 'Bo' } },
  ]);
  expect((await sit(bo, call)).signals).toEqual([{ ...offerTo(bo), seatId: seatOf(ada) }]);
  expect((await sit(bo, call, { heard: ['attempt-1'] })).signals).toEqual([]);

  const chat = `{ conversation(editionId: 1, conversationId: ${conversationId}) { id } }`;
  expect(await ada.call(chat)).toEqual({ id: conversationId });
  for (const outsider of [cy, admin]) {
    expect(await sit(outsider, call)).toBe('error.unknown_meeting');
    expect(await outsider.call(`{ videoCall(editionId: 1, call: "${call}") { name } }`)).toBe(
      'error.unknown_meeting',
    );
    expect(await outsider.call(chat)).toBe('error.unknown_conversation');
  }

  // Another's seat, named from a room that is open to all, gives nothing and gets nothing.
  const room = `room:${await admin.act('saveVideoRoom', 'name: "Open"')}`;
  expect(await sit(cy, room, { seatId: seatOf(bo) })).toBe('error.video_full');
  await sit(cy, room, { signals: [{ ...offerTo(bo), attempt: 'attempt-2' }] });
  expect((await sit(bo, call, { heard: ['attempt-1'] })).signals).toEqual([]);

  await bo.act('removeMeeting', `id: ${id}`);
  expect([await sit(ada, call), await ada.call(chat)]).toEqual([
    'error.meeting_not_confirmed',
    'error.unknown_conversation',
  ]);
});

test('six of a crowd get into a room, and a seat is freed by leaving or by silence', async () => {
  const { event, admin, person } = await startLounge();
  const room = `room:${await admin.act('saveVideoRoom', 'name: "Coffee"')}`;
  const crowd: Person[] = [];
  while (crowd.length < 10) crowd.push(await person(`Guest ${crowd.length}`));
  const answers = await Promise.all(crowd.map((guest) => sit(guest, room)));
  const outside = crowd.filter((_, index) => answers[index] === 'error.video_full');
  expect(outside).toHaveLength(4);
  const inside = crowd.find((guest) => !outside.includes(guest))!;

  await inside.act('leaveVideoSeat', `seatId: "${seatOf(inside)}"`);
  expect((await sit(outside[0]!, room)).peers).toHaveLength(5);
  expect(await admin.call('{ videoRooms(editionId: 1) { present } }')).toEqual([{ present: 6 }]);
  event.advanceClock(31 * SECOND);
  expect((await sit(outside[1]!, room)).peers).toEqual([]);
});

test('a second device takes the seat, a block hides two people from each other, and a bar keeps one out', async () => {
  const { admin, person, block } = await startLounge();
  const room = `room:${await admin.act('saveVideoRoom', 'name: "Coffee"')}`;
  const [ada, bo] = [await person('Ada'), await person('Bo')];
  await sit(ada, room);
  await sit(ada, room, { seatId: 'her-other-phone' });
  expect(await sit(ada, room, { joining: false })).toBe('error.video_elsewhere');
  expect((await sit(bo, room)).peers).toMatchObject([{ seatId: 'her-other-phone' }]);

  await block(ada, bo);
  expect([(await sit(bo, room)).peers, (await sit(ada, room)).peers]).toEqual([[], []]);
  await ada.act('reportPerson', `accountId: ${bo.id}, reason: spam`);
  await admin.act('barPerson', `accountId: ${bo.id}`);
  expect(await sit(bo, room)).toBe('error.networking_barred');
  const hall = await admin.act('createChatRoom', 'title: "Hall"');
  expect(
    await bo.call(
      `mutation { sendChatMessage(editionId: 1, conversationId: ${hall}, key: "message-1", message: "Hi") { seq } }`,
    ),
  ).toBe('error.networking_barred');
});

test("a relay's secret stays on the hub, and each person gets a password made from it", async () => {
  const { admin, person } = await startLounge();
  const room = `room:${await admin.act('saveVideoRoom', 'name: "Coffee"')}`;
  const save = (more: string) => admin.act('saveVideoServers', more);
  expect(await admin.act('saveVideoRoom', 'name: "x", link: "javascript:alert(1)"')).toBe(
    'error.video_link',
  );
  expect(await save('servers: ["https://example.com"]')).toBe('error.video_server');
  expect(await save('servers: ["turn:turn.example.com"]')).toBe('error.required');
  await save('servers: ["turn:old.example.com"], secret: "shared"');
  await save('servers: ["stun:turn.example.com", "turn:turn.example.com:3478"]');

  const ada = await person('Ada');
  const [stun, turn] = (
    await ada.call(
      `{ videoCall(editionId: 1, call: "${room}") { iceServers { urls username credential } } }`,
    )
  ).iceServers;
  expect(stun).toEqual({ urls: 'stun:turn.example.com', username: null, credential: null });
  expect(turn.username).toMatch(new RegExp(`^\\d{10}:${ada.id}$`));
  expect(turn.credential).toBe(createHmac('sha1', 'shared').update(turn.username).digest('base64'));

  expect(await save('servers: ["turn:hosted.example.com"], username: "me"')).toBe('error.required');
  await save('servers: ["turn:hosted.example.com"], username: "me", secret: "fixed"');
  expect(
    await ada.call(
      `{ videoCall(editionId: 1, call: "${room}") { iceServers { username credential } } }`,
    ),
  ).toEqual({
    iceServers: [{ username: 'me', credential: 'fixed' }],
  });
});

test('an online meeting is asked only of someone who is available for video chat', async () => {
  const { person, plan } = await startLounge();
  await plan();
  const [ada, bo] = [await person('Ada'), await person('Bo')];
  expect(await ada.request(bo, '10:00', { kind: 'online' })).toBe('error.video_not_wanted');
  await bo.act('savePreferences', 'input: { videoChat: true }');
  await bo.accept(await ada.request(bo, '10:00', { kind: 'online' }));
  expect(await ada.meetings()).toMatchObject([
    { state: 'confirmed', kind: 'online', tableNumber: null },
  ]);
});
