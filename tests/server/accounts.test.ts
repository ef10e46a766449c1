import { createClient } from 'graphql-ws';
import { expect, test } from 'vitest';
import { createCodes, exportCodes } from '#server/app/enrolment/codes.ts';
import { mailTickets } from '#server/app/enrolment/ticket-mail.ts';
import { endRehearsal, startRehearsal } from '#server/door/roster/check-in/rehearsal.ts';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { DAY, HOUR, toIso } from '#shared/time.ts';
import { GUESTS, PASSWORD, startHub } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { readBarcode } from '#support/pictures.ts';

const MINE = 'my own password';
const MARIA = 'maria@example.com';

async function start() {
  const event = await startHub({ guests: GUESTS });
  const mailbox = await mailboxOf(event);
  /** Calls a mutation, and returns its refusal or else its answer. */
  async function call(field: string, args: object, token?: string, selection = '') {
    const list = Object.entries(args).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    const { data, error } = await event.ask(
      `mutation { ${field}(${list.join()}) ${selection} }`,
      {},
      token,
    );
    return error ?? data[field];
  }
  const names = { firstName: 'Maria', lastName: 'Rossi' };
  return {
    event,
    call,
    mails: mailbox.collect,
    logIn: async (email: string, password: string): Promise<string | undefined> =>
      (await call('makeLogin', { email, password }, undefined, '{ access_token }')).access_token,
    follow: (token = '', password = MINE, as?: string) =>
      call('followAccountLink', { token, password, ...names }, as),
    signUp: (accreditationCode: string, email: string, more = {}) =>
      call('signUp', {
        editionId: 1,
        accreditationCode,
        email,
        password: PASSWORD,
        ...names,
        ...more,
      }),
    recover: (email: string) =>
      event.ask(
        'mutation ($email: String!) { resetIamUserPassword(input: { email: $email }, emailSettings: { lang: "it" }) }',
        { email },
      ),
    async rolesOf(token?: string) {
      const { data, error } = await event.ask('{ viewer { roles(editionId: 1) } }', {}, token);
      return error ?? data.viewer.roles;
    },
    async ticketMail(email: string) {
      await call('requestTicketMail', { editionId: 1, email });
      return (await mailbox.collect())[0];
    },
    edit: async (code: string, changes: object) =>
      editTicket(event.hub, CONSOLE, 1, { ticketId: await event.ticketId(code), ...changes }),
    /** Connects, and returns the code with which the hub will close the socket. */
    async socket(jwt: string) {
      const [opened, closed] = [Promise.withResolvers(), Promise.withResolvers<number>()];
      createClient({
        url: event.origin.replace('http', 'ws') + GRAPHQL_PATH,
        connectionParams: { jwt },
        lazy: false,
        retryAttempts: 0,
        onNonLazyError: (close) => closed.resolve((close as { code: number }).code),
        on: { connected: opened.resolve },
      });
      await opened.promise;
      return { closed: closed.promise };
    },
  };
}

test('recovery answers everyone alike, works once and for an hour, and ends every sign-in', async () => {
  const { event, recover, mails, follow, logIn, rolesOf, socket } = await start();
  const { email, token } = await event.member('desk-staff');
  expect(await recover('nobody@example.com')).toEqual(await recover(email.toUpperCase()));
  const [first, ...others] = await mails();
  expect(others).toEqual([]);
  expect(first).toMatchObject({
    recipients: [email],
    subject: 'Reimposta la password di Test Conf',
  });
  expect(first?.link).toMatch(/^https:\/\/conf\.example\.com\/claim#token=/);
  await recover(email);
  const [second] = await mails();

  const { closed } = await socket(token);
  expect(await follow(first?.token, 'short')).toBe('error.too_short');
  expect(new Set(await Promise.all([follow(first?.token), follow(first?.token)]))).toEqual(
    new Set([true, 'error.link_void']),
  );
  expect(await follow(second?.token)).toBe('error.link_void');
  expect(await closed).toBe(4403);
  expect(await rolesOf(token)).toBe('error.token_error');
  expect(await logIn(email, PASSWORD)).toBeUndefined();
  expect(await rolesOf(await logIn(email, MINE))).toEqual(['desk-staff']);

  await recover(email);
  const [late] = await mails();
  event.advanceClock(HOUR);
  expect(await follow(late?.token)).toBe('error.link_void');
  for (const address of [email, 'nobody@example.com']) {
    for (let n = 0; n < 5; n += 1) expect((await recover(address)).error).toBeUndefined();
    expect((await recover(address)).error).toBe('error.too_many_attempts');
  }
});

test('changing a password needs the old one, ends the other sign-ins and tells its owner', async () => {
  const { event, call, mails, logIn, rolesOf } = await start();
  const { email, token } = await event.member('speaker');
  const elsewhere = await logIn(email, PASSWORD);
  const change = (currentPassword: string) =>
    call('changePassword', { currentPassword, newPassword: MINE }, token);
  expect(await change('not the one')).toBe('error.password_change_failed');
  expect(await change(PASSWORD)).toBe(true);
  expect([await rolesOf(token), await rolesOf(elsewhere)]).toEqual([
    ['speaker'],
    'error.token_error',
  ]);
  expect(await logIn(email, MINE)).toBeDefined();
  expect(await mails()).toMatchObject([{ subject: 'Your password for Test Conf was changed' }]);
});

test('a code gives a ticket of its type, no more often than it allows, until it is stopped', async () => {
  const { event, call, signUp, rolesOf } = await start();
  const admin = await event.member('admin');
  const make = (terms: object) =>
    call('createAccreditationCodes', { editionId: 1, count: 1, maxUses: 2, ...terms }, admin.token);
  await make({ accreditationCode: 'press-2027', ticketTypeId: 2 });
  expect(await make({ accreditationCode: 'PRESS2027' })).toBe('error.code_taken');
  expect(await make({ count: 5001 })).toBe('error.code_count');
  expect(await make({ ticketTypeId: 99 })).toBe('error.invalid_input');
  expect(await signUp('WRONG-CODE', admin.email)).toBe('error.code_unknown');
  expect(await signUp('PRESS-2027', admin.email)).toBe('error.user_exists');
  expect(await signUp('PRESS-2027', 'a@example.com', { productId: 1 })).toBe(
    'error.code_other_ticket',
  );
  const race = await Promise.all(
    ['a', 'b', 'c'].map((n) => signUp(' press 2027', `${n}@example.com`)),
  );
  expect(race.filter((answer) => answer !== true)).toEqual(['error.code_used_up']);
  const signedUp = { ticketType: 'Speaker', status: 'valid' };
  expect((await event.attendees()).slice(4)).toMatchObject([signedUp, signedUp]);

  const [stopped, open, ...rest] = await make({
    count: 600,
    expiresAt: toIso(event.clock() + DAY),
  });
  expect(new Set(rest).size).toBe(598);
  const list = async (args: string) =>
    (
      await event.ask(
        `{ accreditationCodes(editionId: 1, ${args}) { next items { id } } }`,
        {},
        admin.token,
      )
    ).data.accreditationCodes;
  const { next } = await list('search: ""');
  expect((await list(`after: "${next}"`)).items[0].id).toBe(next - 1);
  const [{ id }] = (await list(`search: "${stopped.toLowerCase()}"`)).items;
  await call('setAccreditationCodeDisabled', { editionId: 1, id, disabled: true }, admin.token);
  const redeem = (accreditationCode: string, editionId = 1) =>
    call('redeemAccreditationCode', { editionId, accreditationCode }, admin.token);
  expect([await redeem(stopped), await redeem(open), await redeem(open)]).toEqual([
    'error.code_expired',
    true,
    'error.has_ticket',
  ]);
  expect(await rolesOf(admin.token)).toContain('participant');
  expect(await redeem(open, (await event.addSite('Other', 'other.example.com')).editionId)).toBe(
    'error.access_denied',
  );
  event.advanceClock(DAY);
  expect(await signUp(open, 'late@example.com')).toBe('error.code_expired');
  expect(
    (await exportCodes(event.hub, 1)).rows
      .slice(0, 3)
      .map(({ values }) => [values.uses, values.state]),
  ).toEqual([
    [2, 'used-up'],
    [0, 'disabled'],
    [1, 'expired'],
  ]);
});

test("whoever reads an address's mail takes it from whoever only typed it", async () => {
  const { event, signUp, logIn, rolesOf, mails, ticketMail, follow } = await start();
  const [code = ''] = await createCodes(event.hub, 1, { count: 1, maxUses: 5 });
  await signUp(code, MARIA);
  const typist = await logIn(MARIA, PASSWORD);
  const holderOf = async (ticket: string) =>
    (
      await event.hub.db
        .selectFrom('tickets')
        .select('accountId')
        .where('code', '=', ticket)
        .executeTakeFirstOrThrow()
    ).accountId;
  expect(await holderOf('MARIA-01')).toBeNull();
  expect(await follow((await mails())[0]?.token)).toBe(true);
  expect(await rolesOf(typist)).toBe('error.token_error');
  expect(await logIn(MARIA, PASSWORD)).toBeUndefined();

  await signUp(code, 'honest@example.com');
  const honest = await logIn('honest@example.com', PASSWORD);
  expect(await follow((await mails())[0]?.token, '', honest)).toBe(true);
  expect(await rolesOf(honest)).toEqual(['participant']);
  expect((await ticketMail('honest@example.com'))?.link).toMatch(/\/user\/badge$/);

  await signUp(code, 'later@example.com');
  await event.importFile(
    'First name,Last name,Email,Barcode\nMaria,Rossi,later@example.com,VIP-00001',
  );
  expect(await holderOf('VIP-00001')).toBeNull();
});

test('a ticket link works once, and not after a reissue, a cancellation or another address', async () => {
  const { event, ticketMail, follow, edit, logIn, rolesOf } = await start();
  expect(await ticketMail('nobody@example.com')).toBeUndefined();
  expect(await ticketMail('noe@example.com')).toBeUndefined();
  for (const change of [
    () =>
      edit('MARIA-01', { email: 'other@example.com' }).then(() =>
        edit('MARIA-01', { email: MARIA }),
      ),
    () =>
      edit('MARIA-01', { status: 'cancelled' }).then(() => edit('MARIA-01', { status: 'valid' })),
    () =>
      event.hub.db
        .updateTable('tickets')
        .set({ code: 'MARIA-02' })
        .where('code', '=', 'MARIA-01')
        .execute(),
  ]) {
    const mail = await ticketMail(MARIA);
    expect(mail?.token).toHaveLength(32);
    await change();
    expect(await follow(mail?.token)).toBe('error.link_void');
  }
  const mail = await ticketMail(MARIA);
  expect(readBarcode(mail!.attachments[0]!.content)).toBe('MARIA-02');
  expect([await follow(mail?.token), await follow(mail?.token)]).toEqual([true, 'error.link_void']);
  expect(await rolesOf(await logIn(MARIA, MINE))).toEqual(['participant']);
});

test('an account loses its ticket, and the access it gave, when the ticket moves on', async () => {
  const { event, mails, follow, edit, rolesOf } = await start();
  const { email, token } = await event.member('speaker');
  const imported = (address: string, status: string) =>
    event.importFile(`Barcode,Email,Status\nLI-00002,${address},${status}`);
  async function claim() {
    await edit('LI-00002', { email, status: 'valid' });
    await mailTickets(event.hub, event.hub.db, 1, [await event.ticketId('LI-00002')], 'again');
    await follow((await mails())[0]?.token);
    expect(await rolesOf(token)).toContain('participant');
  }
  await claim();
  await edit('LI-00002', { email: email.toUpperCase(), company: 'Other' });
  await startRehearsal(event.hub, 1);
  await edit('LI-00002', { email: 'practice@example.com', status: 'cancelled' });
  await endRehearsal(event.hub, 1);
  expect(await rolesOf(token)).toContain('participant');
  for (const change of [
    () => edit('LI-00002', { status: 'cancelled' }),
    () => edit('LI-00002', { email: null }),
    () => edit('LI-00002', { purpose: 'transfer', lastName: 'Next', email }),
    () => imported('li.wei@example.com', 'refunded'),
    () => imported('next@example.com', 'paid'),
  ]) {
    await change();
    expect(await rolesOf(token), `${String(change)}`).toEqual(['speaker']);
    await claim();
  }
});

test('an invitation gives its role once, and a copied link opens no existing account', async () => {
  const { event, call, mails, follow, logIn, rolesOf, socket } = await start();
  const [admin, speaker] = [await event.member('admin'), await event.member('speaker')];
  const organise = (field: string, args: object) =>
    call(field, { editionId: 1, ...args }, admin.token);
  async function invite(email: string, role = 'desk-staff') {
    const id = await organise('inviteStaff', { email, role });
    const copied = (await organise('createInvitationLink', { id })).split('=')[1];
    return { id, copied, mailed: (await mails())[0]?.token };
  }
  const existing = await invite(speaker.email);
  expect(await organise('createInvitationLink', { id: existing.id })).toContain('/e/1/1/claim#');
  expect(await follow(existing.copied, MINE, admin.token)).toBe('error.incorrect_password');
  expect(await follow(existing.copied, PASSWORD)).toBe(true);
  expect(await follow(existing.mailed)).toBe('error.link_void');
  expect(await rolesOf(speaker.token)).toEqual(['desk-staff', 'speaker']);

  await follow((await invite('new@example.com')).copied, PASSWORD);
  const byCopy = await logIn('new@example.com', PASSWORD);
  expect(await rolesOf(byCopy)).toEqual(['desk-staff']);
  await follow((await invite('new@example.com')).mailed);
  expect(await rolesOf(byCopy)).toBe('error.token_error');

  const [withdrawn, orphan] = [
    await invite('a@example.com'),
    await invite('b@example.com', 'admin'),
  ];
  await organise('withdrawInvitation', { id: withdrawn.id });
  expect(await follow(withdrawn.mailed)).toBe('error.link_void');

  const setRoles = (accountId: number, roles: string[]) =>
    organise('setStaffRoles', { accountId, roles });
  const { closed } = await socket(speaker.token);
  const earlier = await invite(speaker.email, 'admin');
  await setRoles(speaker.id, ['speaker']);
  expect(await follow(earlier.mailed, PASSWORD)).toBe('error.link_void');
  expect(await closed).toBe(4403);
  expect(await setRoles(1, [])).toBe(true);
  expect(await setRoles(1, ['admin'])).toBe('error.not_staff');
  expect(await setRoles(admin.id, ['speaker'])).toBe('error.last_admin');
  await setRoles(speaker.id, ['admin']);
  expect(await setRoles(admin.id, [])).toBe(true);
  expect(await follow(orphan.copied)).toBe('error.link_void');
});
