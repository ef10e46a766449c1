import { expect, test } from 'vitest';
import { readLink } from '#server/app/enrolment/read-link.ts';
import { openHub } from '#server/features.ts';
import { startBulkTask } from '#server/office/attendees/bulk.ts';
import { stopBulkTask } from '#server/office/attendees/bulk-progress.ts';
import { endRehearsal, startRehearsal } from '#server/door/roster/check-in/rehearsal.ts';
import { runDueJobs } from '#server/jobs.ts';
import { CONSOLE, STRANGER } from '#server/platform/viewer.ts';
import { attendeeCertificatePath } from '#shared/attendance/certificate.ts';
import { exportPath } from '#shared/export.ts';
import { crowd, startOffice } from '#support/attendees.ts';
import { GUESTS } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { startStation } from '#support/station.ts';

test('the table, and its export, follow the search and every filter', async () => {
  const { event, admin, list, names, holderOf, edit } = await startOffice();
  expect(await names()).toEqual(['Oliver', 'Noè', 'Maria', 'Li']);
  const desk = await startStation(event);
  await desk.settle();
  await desk.scan('LI-00002');
  await desk.settle();
  await holderOf('MARIA-01');
  const full = (await list()).ticketTypes[0].id;
  const headers = { authorization: `Bearer ${admin.token}` };
  const download = (filter: object) =>
    fetch(
      `${event.origin}${exportPath(1, 'attendees')}?${new URLSearchParams({ ...filter, format: 'json' })}`,
      { headers },
    );

  for (const [filter, expected] of [
    [{ search: 'NOE prato' }, ['Noè']],
    [{ search: 'Rossi, Maria' }, ['Maria']],
    [{ search: 'li.wei@' }, ['Li']],
    [{ search: 'oliver-4' }, ['Oliver']],
    [{ search: '%' }, []],
    [{ search: 'esempio', status: 'valid' }, ['Maria']],
    [{ ticketTypeId: full }, ['Noè', 'Maria']],
    [{ arrived: true }, ['Li']],
    [{ hasAccount: true }, ['Maria']],
    [{ hasAccount: false, arrived: false, mailed: false }, ['Oliver', 'Noè']],
    [{ mailed: true }, []],
  ] as const) {
    expect(await names(filter), `${JSON.stringify(filter)}`).toEqual(expected);
    const rows: { firstName: string }[] = await (await download(filter)).json();
    expect(new Set(rows.map(({ firstName }) => firstName))).toEqual(new Set(expected));
  }
  expect((await download({ arrived: 'maybe' })).status).toBe(400);
  expect(await names({}, 'order: company')).toEqual(['Noè', 'Maria', 'Li', 'Oliver']);
  expect(await names({}, 'order: newest')).toEqual(['Oliver', 'Noè', 'Li', 'Maria']);
  await edit('LI-00002', { lastName: 'Àbate' });
  expect(await names()).toEqual(['Li', 'Oliver', 'Noè', 'Maria']);
});

test('pages cover a long list once, and one past the end is the last', async () => {
  const { list } = await startOffice(crowd(2120));
  expect(await list({}, 'page: 99')).toMatchObject({
    page: 43,
    matching: 2120,
    attendees: { length: 20 },
  });
  expect((await list({}, 'page: 1')).attendees.at(-1).code).toBe('CROWD-49');
  expect((await list({}, 'page: 2')).attendees[0].code).toBe('CROWD-50');
});

test('an added attendee is admitted, outlasts a rehearsal, and is found as a duplicate until merged', async () => {
  const { event, ask, data, list, names, edit } = await startOffice();
  const add = (input: object) =>
    ask('mutation ($input: AttendeeInput!) { addAttendee(editionId: 1, input: $input) }', {
      input,
    });
  expect((await add({ email: 'a@example.com' })).error).toBe('error.name_needed');
  expect((await add({ lastName: 'A', email: 'a@b' })).error).toBe('error.invalid_email');
  expect((await add({ lastName: 'A', ticketTypeId: 99 })).error).toBe('error.invalid_input');
  expect((await edit('MARIA-01', { status: null })).error).toBe('error.invalid_input');

  await startRehearsal(event.hub, 1);
  const { data: added } = await add({
    firstName: 'Rossi',
    lastName: 'Marìa',
    email: 'MARIA@example.com',
  });
  await edit('OLIVER-4', { status: 'valid' });
  await endRehearsal(event.hub, 1);
  expect(await names({ status: 'valid' })).toEqual(['Rossi', 'Oliver', 'Maria', 'Li']);
  const twins = (await list({ duplicate: true })).attendees;
  expect(twins).toMatchObject([{ id: added.addAttendee }, { code: 'MARIA-01' }]);
  const desk = await startStation(event);
  await desk.settle();
  expect((await desk.scan(twins[0].code)).verdict).toBe('admitted');
  await desk.settle();
  await data(
    `mutation { mergeTickets(editionId: 1, keep: "${twins[0].id}", drop: "${twins[1].id}") }`,
  );
  expect(await names({ duplicate: true })).toEqual([]);
});

test('a station that is cut off afterwards knows of a cancellation, a confirmation and a reissue', async () => {
  const { event, bulk, list, holderOf } = await startOffice();
  const desk = await startStation(event);
  await desk.settle();
  await desk.scan('MARIA-01');
  await desk.settle();
  const { code: badge } = await event.hub.db
    .selectFrom('badges')
    .select('code')
    .executeTakeFirstOrThrow();
  await holderOf('MARIA-01');
  await holderOf('LI-00002');
  expect(await bulk('reissue', { filter: { search: 'esempio' } })).toMatchObject({
    done: 1,
    skipped: 1,
  });
  await bulk('cancel', { ticketIds: [await event.ticketId('LI-00002')] });
  await bulk('confirm', { filter: { status: 'pending' } });
  await desk.settle();
  desk.network.become('down');

  const holders = (await list({ hasAccount: true })).attendees;
  expect(holders).toMatchObject([{ firstName: 'Maria' }]);
  const verdicts = [];
  for (const code of ['MARIA-01', badge, holders[0].code, 'LI-00002', 'OLIVER-4'])
    verdicts.push((await desk.scan(code)).verdict);
  expect(verdicts).toEqual(['revoked', 'revoked', 'already-used', 'cancelled', 'admitted']);
});

test('a bulk action goes a batch at a time, in order, on any hub, and can be stopped', async () => {
  const { event, list, tasks, start } = await startOffice(crowd(450));
  const other = await openHub(event.location, () => event.clock() + 60_000);
  // Its jobs are due in a minute, so only the batch that goes with the request is done.
  const begin = (action: string) => startBulkTask(other, CONSOLE, 1, { action, filter: {} });
  await begin('cancel');
  expect(await tasks()).toMatchObject([{ total: 450, done: 100, waiting: 350 }]);
  await stopBulkTask(other, 1, await begin('reissue'));
  await begin('confirm');
  await other.close();
  event.advanceClock(60_000);
  await runDueJobs(event.hub);
  expect(await tasks()).toMatchObject([
    { done: 450, waiting: 0 },
    { done: 0, waiting: 0, stopped: true },
    { done: 450, waiting: 0 },
  ]);
  expect((await list({ status: 'valid' })).matching).toBe(450);
  expect(await event.ticketId('CROWD-0')).toBeDefined();

  const { editionId } = await event.addSite('Second', 'second.example.com');
  await event.importFile('Name,Ticket type\nAda,Full', {}, editionId);
  const foreign = await event.hub.db
    .selectFrom('tickets')
    .selectAll()
    .where('editionId', '=', editionId)
    .executeTakeFirstOrThrow();
  for (const [action, variables, error] of [
    ['cancel', { ticketIds: [foreign.id] }, 'error.unknown_ticket'],
    ['setType', { filter: {}, ticketTypeId: foreign.ticketTypeId }, 'error.invalid_input'],
    ['setType', { filter: {} }, 'error.invalid_input'],
    ['cancel', {}, 'error.invalid_input'],
    ['cancel', { filter: { search: 'nobody' } }, 'error.nobody_chosen'],
    ['cancel', { ticketIds: Array(5001).fill(foreign.id) }, 'error.too_long'],
  ] as const)
    expect((await start(action, variables)).error).toBe(error);
});

test('a change of type shows in the ticket’s history, and survives the same import', async () => {
  const { event, bulk, list, data } = await startOffice();
  const speaker = (await list()).ticketTypes[1].id;
  expect(await bulk('setType', { filter: {}, ticketTypeId: speaker })).toMatchObject({
    done: 3,
    skipped: 1,
  });
  await event.importFile(GUESTS);
  expect((await list({ ticketTypeId: speaker })).matching).toBe(4);
  const file = await data(
    `{ ticketFile(editionId: 1, ticketId: "${await event.ticketId('MARIA-01')}") { history { fields } } }`,
  );
  expect(file.history).toEqual([{ fields: ['ticketTypeId'] }]);
});

test('tickets are mailed once, failures are shown and retried, and a stale link is void', async () => {
  const { event, bulk, names, edit, data, tasks, holderOf } = await startOffice();
  const early = await bulk('mailTicket', { filter: {} });
  expect(early, 'with no server').toMatchObject({ done: 0, waiting: 3 });
  expect(await bulk('mailTicket', { filter: {} }), 'already waiting').toMatchObject({ skipped: 4 });

  const mailbox = await mailboxOf(event);
  mailbox.refusals.set('oliver@example.com', 550);
  const first = await mailbox.collect();
  const task = (await tasks())[1];
  expect(task).toMatchObject({ total: 4, done: 2, skipped: 1, failed: 1, waiting: 0 });
  expect(task.failures).toEqual([
    { to: 'oliver@example.com', error: expect.stringContaining('550'), givenUp: true },
  ]);
  expect(await names({ mailed: true })).toEqual(['Maria', 'Li']);

  await edit('OLIVER-4', { email: 'oliver@example.org' });
  await data(`mutation { retryBulkTask(editionId: 1, taskId: ${task.id}) }`);
  expect(await mailbox.collect()).toMatchObject([{ recipients: ['oliver@example.org'] }]);
  expect((await tasks())[1]).toMatchObject({ done: 3, failed: 0 });
  expect(await bulk('mailTicket', { filter: {} })).toMatchObject({ done: 0, skipped: 4 });

  const opens = (token: string) =>
    readLink(event.hub.db, STRANGER, token, event.clock()).then(
      () => true,
      () => false,
    );
  expect(await Promise.all(first.map(({ token }) => opens(token)))).toEqual([true, true]);
  const holder = await holderOf('MARIA-01');
  await edit('MARIA-01', { email: 'other@example.com' });
  await bulk('reissue', { filter: { search: 'wei' } });
  expect(await Promise.all(first.map(({ token }) => opens(token)))).toEqual([false, false]);
  expect(await names({ mailed: true })).toEqual(['Oliver']);
  const account = event.hub.db.selectFrom('accounts').select('email').where('id', '=', holder.id);
  expect(await account.execute()).toEqual([{ email: holder.email }]);
  expect(await bulk('mailTicket', { filter: {}, again: true })).toMatchObject({ done: 3 });
});

test('certificates go to those who really came, and only an admin downloads one', async () => {
  const { event, admin, bulk, list } = await startOffice();
  const mailbox = await mailboxOf(event);
  const desk = await startStation(event);
  await desk.settle();
  await desk.scan('MARIA-01');
  await desk.settle();
  await startRehearsal(event.hub, 1);
  await desk.settle();
  await desk.scan('LI-00002');
  await desk.settle();

  expect(await bulk('mailCertificate', { filter: {} })).toMatchObject({ done: 1, skipped: 3 });
  const mails = await mailbox.collect();
  expect(mails).toMatchObject([{ recipients: ['maria@example.com'] }]);
  expect(mails[0]!.attachments[0]!.content.toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await list({ search: 'maria' })).attendees[0].certificateMailedAt).not.toBeNull();
  expect(await bulk('mailCertificate', { filter: {} })).toMatchObject({ done: 0 });

  const id = await event.ticketId('MARIA-01');
  const get = async (token: string, editionId = 1) =>
    (
      await fetch(event.origin + attendeeCertificatePath(editionId, id), {
        headers: { authorization: `Bearer ${token}` },
      })
    ).status;
  const { editionId } = await event.addSite('Second', 'second.example.com');
  const foreigner = await event.member('admin', editionId);
  expect([
    await get(admin.token),
    await get(desk.staff.token),
    await get(foreigner.token, editionId),
  ]).toEqual([200, 403, 400]);
});
