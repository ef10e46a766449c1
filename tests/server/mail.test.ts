import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { mailTickets } from '#server/app/enrolment/ticket-mail.ts';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { runDueJobs } from '#server/jobs.ts';
import { countBatch } from '#server/platform/jobs/queue.ts';
import { wasOf } from '#shared/edits.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { startMailServer } from '#support/mail.ts';

test("with no server mail is a file, in its reader's language, and users' text stays text", async () => {
  const { hub, location } = await startHub();
  await hub.db.updateTable('accounts').set({ locale: 'it' }).execute();
  await queueMail(hub.db, { siteId: 1, to: 'Admin@example.com' }, ({ t }) => ({
    subject: 'Caffè\r\nBcc: other@example.com',
    paragraphs: ['<b>Ada</b> & co'],
    action: { label: t('mail.openApp'), path: '/user' },
    attachments: [{ filename: 'a.txt', contentType: 'text/plain', base64: btoa('hello') }],
  }));
  await runDueJobs(hub);
  const folder = join(location.dataFolder, 'mail');
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.eml$/)]);
  const mail = await simpleParser(readFileSync(join(folder, readdirSync(folder)[0]!)));
  expect(mail.bcc).toBeUndefined();
  expect(mail.subject).toContain('Caffè');
  expect(mail.text).toContain('<b>Ada</b> & co\n\nApri l’app:\nhttps://conf.example.com/user');
  expect(mail.html).toContain('&#60;b&#62;Ada');
  expect(String(mail.attachments[0]?.content)).toBe('hello');
});

test('the owner sets a server, sees its real errors, and retries what it refused', async () => {
  const event = await startHub({ guests: GUESTS });
  const { hub } = event;
  const { id, token } = await event.member('admin');
  await hub.db.updateTable('accounts').set({ isOwner: 1 }).where('id', '=', id).execute();
  const { settings, received, refusals } = await startMailServer();
  const ask = (query: string, variables = {}) => event.ask(query, variables, token);
  const set = (more: object) =>
    ask('mutation ($server: MailServerInput) { setMailServer(server: $server) }', {
      server: { ...settings, ...more },
    });

  for (const wrong of [{ password: 'wrong' }, { security: 'starttls' }]) {
    await set(wrong);
    expect((await ask('mutation { sendTestMail }')).error).toBe('error.mail_not_sent');
  }
  expect((await set({ password: null })).error).toBe('error.mail_password_needed');
  await set({});
  await set({ password: null, sender: 'desk@example.com' });
  const stale = (more: object) =>
    ask(
      'mutation ($server: MailServerInput, $was: Was) { setMailServer(server: $server, was: $was) }',
      {
        server: { ...settings, password: null, ...more },
        was: wasOf(settings, more),
      },
    );
  expect((await stale({})).error).toBeUndefined();
  expect((await stale({ sender: 'other@example.com' })).error).toBe('error.text_changed_meanwhile');
  await ask('mutation { sendTestMail }');
  expect(received.splice(0).map(({ from }) => from?.value)).toEqual([
    [{ name: 'Test Conf', address: 'desk@example.com' }],
  ]);

  refusals.set('maria@example.com', 550).set('oliver@example.com', 451);
  const ids = await Promise.all(
    ['MARIA-01', 'LI-00002', 'NOE-0003', 'OLIVER-4'].map((code) => event.ticketId(code)),
  );
  expect(await mailTickets(hub, hub.db, event.editionId, ids, 'tickets')).toBe(3);
  await runDueJobs(hub);
  expect(await countBatch(hub.db, 'tickets')).toEqual({ done: 1, failed: 1, pending: 1 });
  const { stuck } = (await ask('{ mailSettings { stuck { to error nextTry } } }')).data
    .mailSettings;
  expect(stuck).toContainEqual({
    to: 'maria@example.com',
    error: expect.stringContaining('550 Mailbox unavailable'),
    nextTry: null,
  });

  refusals.clear();
  expect((await ask('mutation { retryMail }')).data.retryMail).toBe(2);
  await runDueJobs(hub);
  expect(received).toHaveLength(3);
  const stored = JSON.stringify([
    await hub.db.selectFrom('jobs').selectAll().execute(),
    await hub.db.selectFrom('accountLinks').selectAll().execute(),
  ]);
  for (const mail of received) expect(stored).not.toContain(mail.token);
});
