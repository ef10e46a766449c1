// A real SMTP server on loopback.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { runDueJobs } from '#server/jobs.ts';
import type { MailServer } from '#shared/mail.ts';
import type { TestHub } from './hub.ts';

export type Mail = ParsedMail & { recipients: string[]; link: string; token: string };

export async function startMailServer(more: SMTPServerOptions = {}) {
  const received: Mail[] = [];
  /** The SMTP code with which to refuse an address. */
  const refusals = new Map<string, number>();
  const account = { mailUser: 'foyer', password: 'smtp secret' };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      username === account.mailUser && password === account.password
        ? done(null, { user: username })
        : done(new Error('Wrong user or password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address);
      done(responseCode ? Object.assign(new Error('Mailbox unavailable'), { responseCode }) : null);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, { skipImageLinks: true }).then((mail) => {
        const link = /^https?:\S+$/m.exec(mail.text ?? '')?.[0] ?? '';
        received.push({ ...mail, recipients, link, token: link.split('#token=')[1] ?? '' });
        return done();
      }, done);
    },
    ...more,
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const { port } = server.server.address() as AddressInfo;
  const settings: MailServer = {
    ...account,
    mailHost: '127.0.0.1',
    port,
    security: 'none',
    sender: 'events@example.com',
  };
  return { received, refusals, settings };
}

/** Points a hub at a mail server of its own. */
export async function mailboxOf(
  event: TestHub,
  options?: SMTPServerOptions,
  settings: Partial<MailServer> = {},
) {
  const server = await startMailServer(options);
  const value = JSON.stringify({ ...server.settings, ...settings });
  await event.hub.db.insertInto('hubSettings').values({ name: 'mail', value }).execute();
  return {
    ...server,
    /** Runs the jobs that are due, and returns what has arrived since it was last called. */
    async collect() {
      await runDueJobs(event.hub);
      return server.received.splice(0);
    },
  };
}
