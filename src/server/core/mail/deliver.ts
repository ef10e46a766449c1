import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { NodemailerError, SendMailOptions } from 'nodemailer';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { PermanentFailure } from '#server/platform/jobs/kind.ts';
import { newRecordId } from '#shared/codes.ts';
import { looksLikeEmail } from '#shared/inputs.ts';
import { mailServerInput, type MailServer } from '#shared/mail.ts';
import { SECOND, toIso } from '#shared/time.ts';
import { contentId, toHtml, toText, type Letter } from './layout.ts';
import { originOf, type Letterhead } from './letterhead.ts';

const PATIENCE = {
  dnsTimeout: 10 * SECOND,
  connectionTimeout: 10 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
};

export const mailFolder = (hub: Hub): string => resolve(hub.dataFolder, 'mail');

export async function storedMailServer(db: Db): Promise<MailServer | null> {
  const settings = db.selectFrom('hubSettings').select('value').where('name', '=', 'mail');
  const row = await settings.executeTakeFirst();
  return row ? mailServerInput.parse(JSON.parse(row.value)) : null;
}

/** Sends now, and throws the server's own error. It is for jobs: a request queues its mail. */
export async function deliver(
  hub: Hub,
  head: Letterhead,
  to: string,
  letter: Letter,
): Promise<'sent' | 'saved-as-file'> {
  // These would make a mail program read another address, or several, out of this one.
  if (!looksLikeEmail(to) || /[<>,;:"()\\]/.test(to))
    throw new PermanentFailure(head.t('error.invalid_email'));
  const server = await storedMailServer(hub.db);
  const origin = originOf(hub, head.host);
  const message: SendMailOptions = {
    from: { name: head.siteName, address: server?.sender ?? 'foyer@localhost' },
    to: { name: '', address: to },
    replyTo: head.supportEmail ?? undefined,
    subject: letter.subject,
    text: toText(letter, head, origin),
    html: toHtml(letter, head, origin),
    headers: { 'Auto-Submitted': 'auto-generated' },
    attachments: letter.attachments?.map(({ filename, contentType, base64, shownAs }, index) => ({
      filename,
      contentType,
      content: Buffer.from(base64, 'base64'),
      cid: shownAs ? contentId(index) : undefined,
    })),
  };
  await (server ? sendBy(server, message) : saveAsFile(hub, message));
  return server ? 'sent' : 'saved-as-file';
}

async function sendBy(server: MailServer, message: SendMailOptions): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host: server.mailHost,
    port: server.port,
    secure: server.security === 'tls',
    requireTLS: server.security === 'starttls',
    ignoreTLS: server.security === 'none',
    auth: server.mailUser ? { user: server.mailUser, pass: server.password ?? '' } : undefined,
    ...PATIENCE,
  });
  await transport.sendMail(message).catch((error: NodemailerError) => {
    // A wrong password or encryption may yet be mended; a refused recipient or message will not be.
    const isAboutThisMail = error.code === 'EENVELOPE' || error.code === 'EMESSAGE';
    const isFinal = isAboutThisMail && (error.responseCode ?? 0) >= 500;
    throw isFinal ? new PermanentFailure(error.message) : error;
  });
}

async function saveAsFile(hub: Hub, mail: SendMailOptions): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const { message } = await transport.sendMail(mail);
  // The files hold links that open accounts.
  await mkdir(mailFolder(hub), { recursive: true, mode: 0o700 });
  const name = `${toIso(hub.clock()).replaceAll(':', '-')}-${newRecordId().slice(0, 8)}`;
  const file = join(mailFolder(hub), name);
  await writeFile(`${file}.part`, message, { mode: 0o600 });
  await rename(`${file}.part`, `${file}.eml`);
}
