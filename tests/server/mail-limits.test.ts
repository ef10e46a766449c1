// Mail against the rules that providers publish, played by a server on loopback.
import { expect, onTestFinished, test } from 'vitest';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { runDueJobs } from '#server/jobs.ts';
import { HOUR, MINUTE, SECOND } from '#shared/time.ts';
import { crowd, startOffice } from '#support/attendees.ts';
import { signedCertificate } from '#support/certificates.ts';
import { mailboxOf } from '#support/mail.ts';
import { reply, startStandIn } from '#support/pretix.ts';

const refusal = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });
const STATE = '{ mailState(editionId: 1) { trouble waiting perMinute } }';
const message = { subject: 'Hello', body: 'Text' };

test('a spent quota pauses the queue and loses nothing, over a few shared connections', async () => {
  const { event, start, data } = await startOffice(crowd(40));
  const seen = { quota: 10, names: [] as string[] };
  const mailbox = await mailboxOf(event, {
    onAuth: (_auth, { hostNameAppearsAs }, done) =>
      done(null, { user: seen.names.push(hostNameAppearsAs) }),
    onMailFrom: (_from, _session, done) =>
      done((seen.quota -= 1) < 0 ? refusal(550, '5.4.5 Daily user sending limit exceeded.') : null),
  });
  await start('mailMessage', { filter: {}, message });
  const first = await mailbox.collect();
  expect(first).toHaveLength(10);
  expect(first[0]!.headerLines).toContainEqual(
    expect.objectContaining({
      line: expect.stringMatching(/^List-Unsubscribe: <mailto:events@example.com/i),
    }),
  );
  expect(await data(STATE)).toMatchObject({ trouble: 'quota', waiting: 30 });
  expect(seen.names.length).toBeLessThanOrEqual(5);
  expect(new Set(seen.names)).toEqual(new Set(['example.com']));

  for (let hour = 0; hour < 8; hour += 1) {
    event.advanceClock(HOUR);
    await runDueJobs(event.hub);
  }
  seen.quota = 99;
  event.advanceClock(HOUR);
  const all = [...first, ...(await mailbox.collect())];
  expect(new Set(all.flatMap(({ recipients }) => recipients)).size).toBe(40);
  expect(new Set(all.map(({ messageId }) => messageId)).size).toBe(40);
});

test('mail keeps the provider’s pace, and an invitation goes ahead of a bulk send', async () => {
  const { event, start, data } = await startOffice(crowd(12));
  const mailbox = await mailboxOf(event, {}, { perMinute: 30 });
  await start('mailMessage', { filter: {}, message });
  expect(await mailbox.collect()).toHaveLength(4);
  await data(
    'mutation { inviteStaff(editionId: 1, email: "ivo@example.com", role: "desk-staff") }',
  );
  event.advanceClock(10 * SECOND);
  const next = (await mailbox.collect()).flatMap(({ recipients }) => recipients);
  expect([next.length, next.includes('ivo@example.com')]).toEqual([4, true]);
  expect(await data(STATE)).toEqual({ trouble: null, waiting: 5, perMinute: 24 });
});

test('with no server or a wrong password mail waits and says so, and goes once that is mended', async () => {
  const { event, admin, start, data, ask } = await startOffice(crowd(2));
  await event.hub.db
    .updateTable('accounts')
    .set({ isOwner: 1 })
    .where('id', '=', admin.id)
    .execute();
  const rows = async () =>
    (await data('{ attendees(editionId: 1) { attendees { mailWaits mailRefusal mailedAt } } }'))
      .attendees;
  const isTicked = async () =>
    (await data('{ checklist(editionId: 1) { step done } }')).find(
      ({ step }: { step: string }) => step === 'mail',
    ).done;
  await data(
    'mutation { inviteStaff(editionId: 1, email: "ivo@example.com", role: "desk-staff") }',
  );
  await start('mailTicket', { filter: {} });
  await runDueJobs(event.hub);
  expect(await rows()).toMatchObject([{ mailWaits: true }, { mailWaits: true }]);

  const mailbox = await mailboxOf(event, {}, { password: 'wrong' });
  expect([await mailbox.collect(), await data(STATE), await isTicked()]).toMatchObject([
    [],
    { trouble: 'login', waiting: 3 },
    false,
  ]);
  mailbox.refusals.set('g1@example.com', 550);
  await ask('mutation ($server: MailServerInput) { setMailServer(server: $server) }', {
    server: mailbox.settings,
  });
  expect(await mailbox.collect()).toHaveLength(2);
  expect(await rows()).toMatchObject([
    { mailWaits: false, mailedAt: expect.any(String) },
    { mailRefusal: expect.stringContaining('550') },
  ]);
  expect(await isTicked()).toBe(true);
});

test('a mail that is tried again keeps its Message-ID', async () => {
  const { event } = await startOffice();
  const ids: unknown[] = [];
  await mailboxOf(event, {
    onData: (stream, _session, done) =>
      void Array.fromAsync(stream).then((parts) =>
        done(
          ids.push(/^Message-ID:\s+(.*)/im.exec(parts.join(''))![1]) === 1
            ? refusal(451, 'Later')
            : null,
        ),
      ),
  });
  await queueMail(event.hub.db, { siteId: 1, to: 'ada@example.com' }, () => ({
    subject: 'Hello',
    paragraphs: [],
  }));
  await runDueJobs(event.hub);
  event.advanceClock(MINUTE);
  await runDueJobs(event.hub);
  expect(ids).toEqual([expect.stringContaining('@example.com>'), ids[0]]);
});

test('it signs in with OAuth 2, over TLS from a private authority', async () => {
  const { event } = await startOffice();
  const { authority, cert, key } = await signedCertificate();
  const issuer = await startStandIn((_url, response) =>
    reply(response, { access_token: 'fresh', expires_in: 3600 }),
  );
  onTestFinished(issuer.close);
  const mailbox = await mailboxOf(
    event,
    {
      secure: true,
      cert,
      key,
      authMethods: ['XOAUTH2'],
      onAuth: ({ accessToken }, _session, done) =>
        done(accessToken === 'fresh' ? null : refusal(535, 'No'), { user: 1 }),
    },
    {
      security: 'tls',
      authority: String(authority),
      tokenUrl: issuer.origin,
      clientId: 'foyer',
      clientSecret: 'secret',
      password: 'refresh',
    },
  );
  await queueMail(event.hub.db, { siteId: 1, to: 'ada@example.com' }, () => ({
    subject: 'Hello',
    paragraphs: [],
  }));
  expect(await mailbox.collect()).toHaveLength(1);
});
