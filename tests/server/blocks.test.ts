import { expect, test } from 'vitest';
import { callHooks } from '#server/platform/hooks.ts';
import { newRecordId } from '#shared/codes.ts';
import { at, startLounge } from '#support/meetings.ts';

type Person = Awaited<ReturnType<typeof startLounge>>['ada'];

const block = (from: Person, to: Person) =>
  from.act('setBlocked', `accountId: ${to.id}, blocked: true`);
const chatsOf = (who: Person, search = '') =>
  who.call(`{ chats(editionId: 1, search: "${search}") {
    rooms { id last { body } } items { id names person { name } last { body author { name } } } } }`);
const say = (who: Person, id: number, words: string) =>
  who.call(`mutation { sendChatMessage(editionId: 1, conversationId: ${id},
    key: "${newRecordId()}", message: "${words}") { seq } }`);
const read = (who: Person, id: number) =>
  who.call(`{ conversation(editionId: 1, conversationId: ${id}) {
    othersReadSeq people { name } messages { body author { name } } } }`);

async function withMeeting(...guests: ('cy' | 'di')[]) {
  const lounge = await startLounge();
  const { ada, bo } = lounge;
  await lounge.plan();
  const id = await ada.request(bo, '10:00');
  await bo.accept(id);
  for (const guest of guests) {
    await bo.invite(id, lounge[guest]);
    await lounge[guest].accept(id);
  }
  return { ...lounge, id };
}

test('after a block, nothing that he can read has her name or her words', async () => {
  const { admin, ada, bo, cy } = await withMeeting();
  const lobby = (await chatsOf(ada)).rooms[0].id;
  const direct = await ada.act('openChat', `accountId: ${bo.id}`);
  await say(ada, direct, 'Said before');
  await admin.act(
    'saveCustomPage',
    `input: { kind: people, people: [{ accountId: ${ada.id} }],
      texts: [{ locale: "en-US", title: "Hosts", body: "" }] }`,
  );
  const hosts = (who: Person) =>
    who.call('{ peoplePage(editionId: 1, id: 1) { people { name } } }');
  const toldBefore = await bo.told();

  await block(ada, bo);
  await say(ada, lobby, 'Said after');
  const seen = [
    await chatsOf(bo),
    await read(bo, lobby),
    await read(bo, direct),
    await hosts(bo),
    await bo.meetings(),
    (await bo.told()).slice(toldBefore.length),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/Ada|Said after/);
  expect((await chatsOf(bo, 'ada')).items).toEqual([]);
  expect((await read(bo, direct)).messages).toEqual([{ body: 'Said before', author: null }]);
  expect(JSON.stringify([await read(cy, lobby), await hosts(cy)])).toMatch(/Said after.*Ada.*Ada/);
});

test('a block ends the meeting of two, and takes the blocker out of a larger one', async () => {
  const { ada, bo, cy, di, id } = await withMeeting('cy');
  const pair = await bo.request(ada, '11:00');
  await ada.accept(pair);
  await block(ada, bo);
  expect(await ada.slots()).toBe('free free free free');
  expect(await bo.meetings()).toMatchObject([
    { id, state: 'confirmed', others: [{ person: { name: 'Cy' } }] },
    { id: pair, state: 'cancelled', others: [] },
  ]);
  expect(await cy.told()).toContain('Ada left the meeting');
  const told = await ada.told();
  expect(await bo.invite(pair, di)).toBe('error.meeting_not_confirmed');
  await bo.act('removeMeeting', `id: ${id}`);
  expect(await ada.told()).toEqual(told);
});

test('a block from an earlier release hides words and read marks, and ends its meeting', async () => {
  const { event, ada, bo, block: blockedLongAgo } = await withMeeting();
  const [chat] = (await chatsOf(ada)).items;
  expect(chat.names).toEqual(['Bo']);
  await blockedLongAgo(ada, bo);
  await say(bo, chat.id, 'Unseen');
  await say(ada, chat.id, 'Private');
  await ada.act('markChatRead', `conversationId: ${chat.id}, seq: 2`);
  expect(await read(bo, chat.id)).toMatchObject({
    othersReadSeq: 0,
    messages: [{ body: 'Unseen' }],
  });
  await callHooks(event.hub, 'tidy', event.hub);
  expect(await bo.meetings()).toMatchObject([{ state: 'cancelled' }]);
});

test('someone who writes with networking off is blocked by name', async () => {
  const { event, ada, bo } = await startLounge();
  await say(bo, (await chatsOf(bo)).rooms[0].id, 'Hello all');
  await event.hub.db.updateTable('participations').set({ networking: 0 }).execute();
  expect(await block(ada, bo)).toBe(true);
  expect(await ada.call('{ blockedPeople(editionId: 1) { card { name } } }')).toEqual([
    { card: { name: 'Bo' } },
  ]);
});

test('a refusal of video holds against another time and an invitation', async () => {
  const { event, ada, bo, cy, id } = await withMeeting();
  const online = `input: { kind: online, startsAt: "${at('11:00')}" }`;
  expect(await ada.act('proposeMeetingTime', `id: ${id}, ${online}`)).toBe(
    'error.video_not_wanted',
  );
  const willing = event.hub.db.updateTable('participations').set({ videoChat: 1 });
  await willing.where('accountId', '=', bo.id).execute();
  const call = await ada.act('requestMeeting', `withId: ${bo.id}, ${online}`);
  await bo.accept(call);
  expect(await ada.invite(call, cy)).toBe('error.video_not_wanted');
});

test('a confirmed meeting keeps its time until everyone accepts another', async () => {
  const { ada, bo, cy, id } = await withMeeting('cy');
  const proposed = async () =>
    (await ada.meetings()).findLast(({ state }: never) => state === 'pending').id;
  await cy.propose(id, '11:00');
  expect(await ada.slots()).toBe('booked free waiting free');
  await cy.act('removeMeeting', `id: ${await proposed()}`);
  expect(await ada.slots()).toBe('booked free free free');
  expect(await ada.told()).toContain('The other time fell through: your meeting stays as it was');

  await cy.propose(id, '11:00');
  await bo.propose(await proposed(), '11:30');
  await ada.accept(await proposed());
  expect(await ada.slots()).toBe('booked free free waiting');
  await cy.accept(await proposed());
  expect(await ada.slots()).toBe('free free free booked');
  expect((await bo.meetings()).at(-1)).toMatchObject({ id, start: at('11:30'), others: [{}, {}] });

  await ada.propose(id, '10:00');
  await cy.act('removeMeeting', `id: ${id}`);
  expect([await bo.slots(), await cy.slots()]).toEqual([
    'free free free booked',
    'free free free free',
  ]);
});
