import { expect, test } from 'vitest';
import { newRecordId } from '#shared/codes.ts';
import { newContactCode, vcardPath } from '#shared/contacts.ts';
import { exportPath } from '#shared/export.ts';
import { PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { MINUTE } from '#shared/time.ts';
import { GUESTS, PASSWORD, startHub } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { badgeOf, networker, type Networker } from '#support/people.ts';
import { configure } from '#support/profiles.ts';

const FIELDS = '{ id name email message note }';
const LIST = `query ($query: String) { contacts(editionId: 1, query: $query) { items ${FIELDS} } }`;

const codeOf = async (who: Networker) =>
  (await who.ask('{ myContactCode(editionId: 1) }')).data.myContactCode;
const contactsOf = async (who: Networker, query?: string) =>
  (await who.ask(LIST, { query })).data.contacts.items;
const swap = (who: Networker, code: string, more = {}) =>
  who.ask(
    `mutation ($input: ContactSwap!) { swapContact(editionId: 1, input: $input) ${FIELDS} }`,
    {
      input: {
        scanId: newRecordId(),
        readings: [code],
        scannedAt: new Date().toISOString(),
        givesCard: true,
        ...more,
      },
    },
  );

async function start() {
  const event = await startHub({ guests: GUESTS });
  async function download(path: string, token?: string) {
    const response = await fetch(event.origin + path, {
      headers: { authorization: `Bearer ${token}` },
    });
    return { status: response.status, text: await response.text() };
  }
  return {
    event,
    download,
    ada: await networker(event, 'Ada Uno'),
    bo: await networker(event, 'Bo Due'),
  };
}

test('a contact code swaps both cards; the message travels and the note does not', async () => {
  const { ada, bo } = await start();
  const code = await codeOf(bo);
  expect((await swap(ada, code, { contactNote: 'x'.repeat(51) })).error).toBe('error.too_long');
  expect((await swap(ada, code, { contactMessage: 'x'.repeat(501) })).error).toBe('error.too_long');
  expect((await swap(ada, code, { scannedAt: 'noon' })).error).toBe('error.invalid_input');
  expect((await swap(bo, code)).error).toBe('error.own_card');
  await swap(ada, `]Q1${code}\r`, { givesCard: false, contactNote: 'Caffè at nine' });
  expect(await contactsOf(bo)).toEqual([]);

  await swap(ada, code, { contactMessage: 'Hello' });
  expect(await contactsOf(ada)).toMatchObject([
    { name: 'Bo Due', email: bo.email, note: 'Caffè at nine', message: '' },
  ]);
  expect(await contactsOf(bo)).toMatchObject([
    { name: 'Ada Uno', email: ada.email, note: '', message: 'Hello' },
  ]);
  expect([
    (await contactsOf(ada, 'caffe due')).length,
    (await contactsOf(bo, 'caffe')).length,
  ]).toEqual([1, 0]);
});

test('a third person, even an admin, reads and changes none of it, by query or by address', async () => {
  const { event, ada, bo, download } = await start();
  const said = { contactMessage: 'Secret words', contactNote: 'Secret note' };
  const { id } = (await swap(ada, await codeOf(bo), { ...said, scanId: 'the-same-id' })).data
    .swapContact;
  const secrets = new RegExp(['Secret', ada.email, bo.email, await codeOf(bo)].join('|'));
  const paths = [
    vcardPath(1, id),
    vcardPath(1, 'all'),
    `${exportPath(1, 'contacts')}?format=csv&accountId=${ada.id}`,
    PERSONAL_DATA_PATH,
  ];
  for (const path of paths) expect((await download(path, ada.token)).text).toMatch(secrets);

  const eve = await networker(event, 'Eve Tre');
  const person =
    '{ card { id name company role avatar } city country biography links { name url } }';
  for (const token of [eve.token, (await event.member('admin')).token, undefined]) {
    for (const path of paths) expect((await download(path, token)).text).not.toMatch(secrets);
    expect((await download(vcardPath(1, id), token)).status).toBeGreaterThanOrEqual(400);
    for (const query of [
      LIST,
      `{ personProfile(editionId: 1, accountId: ${bo.id}) ${person} }`,
      `{ peopleDirectory(editionId: 1) { items ${person} } }`,
      '{ search(editionId: 1, query: "due") { hits { title detail path } } }',
      `mutation { saveContactNote(editionId: 1, id: ${id}, note: "Mine") }`,
      `mutation { deleteContact(editionId: 1, id: ${id}) }`,
    ]) {
      const reply = await event.ask(query, {}, token);
      expect(reply.error ?? 'error.none').toMatch(/^error\.(?!unexpected)/);
      expect(JSON.stringify(reply)).not.toMatch(secrets);
    }
  }
  expect((await swap(eve, 'x', { scanId: 'the-same-id' })).error).toBe('error.not_a_card');
  expect(await contactsOf(ada)).toMatchObject([{ id, note: 'Secret note' }]);
  expect((await download(PERSONAL_DATA_PATH, bo.token)).text).not.toContain('Secret note');
});

test('a badge gives what its owner agreed to; a ticket code and a revoked badge give nothing', async () => {
  const { event, ada, bo } = await start();
  expect((await swap(ada, await badgeOf(event, 'MARIA-01', { sharesDetails: 0 }))).error).toBe(
    'error.card_not_shared',
  );
  const listed = await badgeOf(event, 'LI-00002', { sharesDetails: 0, accountId: bo.id });
  expect((await swap(ada, listed)).data.swapContact).toMatchObject({ name: 'Bo Due', email: null });

  const badge = await badgeOf(event, 'MARIA-01', { sharesDetails: 1 });
  expect((await swap(ada, 'MARIA-01')).error).toBe('error.not_a_card');
  expect((await swap(ada, `${badge.slice(0, -1)}0`)).error).toBe('error.not_a_card');
  expect((await swap(ada, badge)).data.swapContact).toMatchObject({
    name: 'Maria Rossi',
    email: 'maria@example.com',
  });
  await event.hub.db
    .updateTable('badges')
    .set({ revokedAt: 2 })
    .where('code', '=', badge)
    .execute();
  expect((await swap(bo, badge)).error).toBe('error.badge_withdrawn');
  expect((await swap(bo, await badgeOf(event, 'NOE-0003', { sharesDetails: 1 }))).error).toBe(
    'error.badge_withdrawn',
  );
});

test('an owner with no account is mailed the card once, and is the same contact after claiming', async () => {
  const { event, ada, bo } = await start();
  const mailbox = await mailboxOf(event);
  const badge = await badgeOf(event, 'MARIA-01', { sharesDetails: 1 });
  await swap(ada, badge, { contactMessage: '<b>Hi</b>', contactNote: 'Private' });
  await swap(ada, badge);
  const mails = await mailbox.collect();
  expect(mails.map(({ recipients }) => recipients)).toEqual([['maria@example.com']]);
  expect(mails[0]!.text).toContain(ada.email);
  expect(mails[0]!.html).not.toMatch(/<b>Hi|Private/);
  await swap(ada, await badgeOf(event, 'MARIA-01', { sharesDetails: 1, accountId: bo.id }));
  await swap(ada, await codeOf(bo));
  expect(await contactsOf(ada)).toMatchObject([{ name: 'Bo Due', note: 'Private' }]);
});

test('colleagues whose tickets one account holds are separate contacts', async () => {
  const { event, ada, bo } = await start();
  for (const ticket of ['MARIA-01', 'LI-00002']) {
    await swap(ada, await badgeOf(event, ticket, { sharesDetails: 1, accountId: bo.id }));
  }
  expect(await contactsOf(ada)).toMatchObject([{ name: 'Li Wei' }, { name: 'Maria Rossi' }]);
});

test('a scan sent again changes nothing, not even after a renewal or a deletion', async () => {
  const { ada, bo } = await start();
  const [code, adas] = [await codeOf(bo), await codeOf(ada)];
  const again = () => swap(ada, code, { scanId: 'made-offline' });
  const replies = await Promise.all([again(), again(), swap(bo, adas)]);
  expect(replies.map(({ error }) => error)).toEqual([undefined, undefined, undefined]);
  expect([(await contactsOf(ada)).length, (await contactsOf(bo)).length]).toEqual([1, 1]);

  await bo.ask('mutation { renewContactCode(editionId: 1) }');
  expect((await swap(ada, code)).error).toBe('error.not_a_card');
  const { id } = (await again()).data.swapContact;
  await ada.ask(`mutation { deleteContact(editionId: 1, id: ${id}) }`);
  expect((await again()).data).toEqual({ swapContact: null });
  expect([(await contactsOf(ada)).length, (await contactsOf(bo)).length]).toEqual([0, 1]);
});

test('after twenty wrong codes even a right one is refused, for a quarter of an hour', async () => {
  const { event, ada, bo } = await start();
  const code = await codeOf(bo);
  for (let guess = 0; guess < 20; guess += 1) {
    expect((await swap(ada, newContactCode())).error).toBe('error.not_a_card');
  }
  expect((await swap(ada, code)).error).toBe('error.too_many_attempts');
  await event.hub.db
    .updateTable('rateLimits')
    .set((eb) => ({ resetsAt: eb('resetsAt', '-', 15 * MINUTE) }))
    .execute();
  expect((await swap(ada, code)).error).toBeUndefined();
});

test('another edition’s code, a block, a bar and a module that is off each stop a swap', async () => {
  const { event, ada, bo, download } = await start();
  const { editionId } = await event.addSite('Second', 'second.example.com');
  const { token } = await event.member('participant', editionId);
  const foreign = await event.ask(`{ myContactCode(editionId: ${editionId}) }`, {}, token);
  expect((await swap(ada, foreign.data.myContactCode)).error).toBe('error.not_a_card');

  const code = await codeOf(bo);
  await bo.ask(`mutation { setBlocked(editionId: 1, accountId: ${ada.id}, blocked: true) }`);
  expect((await swap(ada, code)).error).toBe('error.person_unavailable');
  await event.hub.db
    .insertInto('networkingBars')
    .values({ accountId: ada.id, editionId: 1, at: 1 })
    .execute();
  expect((await swap(ada, code)).error).toBe('error.networking_barred');
  await configure(event, 'editions', { modules: [] });
  expect((await swap(ada, code)).error).toBe('error.module_off');
  expect((await download(vcardPath(1, 'all'), ada.token)).text).toContain('error.module_off');
});

test('what people type stays text in a vCard', async () => {
  const { event, ada, bo, download } = await start();
  await event.hub.db.updateTable('profiles').set({ company: 'Bolt; Nut, & Co' }).execute();
  await swap(ada, await codeOf(bo), { contactMessage: 'Hi\rEND:VCARD\r\nTEL:1' });
  await swap(bo, await badgeOf(event, 'MARIA-01', { sharesDetails: 1 }));
  const lines = (await download(vcardPath(1, 'all'), bo.token)).text.split('\r\n');
  expect(lines.slice(lines.lastIndexOf('BEGIN:VCARD'))).toEqual([
    'BEGIN:VCARD',
    'VERSION:3.0',
    'FN:Ada Uno',
    'N:Uno;Ada;;;',
    String.raw`ORG:Bolt\; Nut\, & Co`,
    'TITLE:Engineer',
    `EMAIL:${ada.email}`,
    String.raw`NOTE:Test Conf\nHi\nEND:VCARD\nTEL:1`,
    'END:VCARD',
    '',
  ]);
  expect(lines).toContain('FN:Maria Rossi');
});

test('deleting an account takes its card out of everyone’s contacts', async () => {
  const { ada, bo } = await start();
  await swap(ada, await codeOf(bo));
  await swap(bo, await codeOf(ada));
  await ada.ask(`mutation { reportPerson(editionId: 1, accountId: ${bo.id}, reason: other) }`);
  await bo.ask(`mutation { reportPerson(editionId: 1, accountId: ${ada.id}, reason: other) }`);
  expect(
    (await bo.ask(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`)).error,
  ).toBeUndefined();
  expect(await contactsOf(ada)).toEqual([]);
});
