import { createHmac } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { NodemailerError, SendMailOptions } from 'nodemailer';
import type { Hub } from '#server/platform/hub.ts';
import { PermanentFailure, Postponed } from '#server/platform/jobs/kind.ts';
import { apart } from '#server/platform/write.ts';
import { newRecordId } from '#shared/codes.ts';
import { looksLikeEmail } from '#shared/inputs.ts';
import type { MailServer } from '#shared/mail.ts';
import { toIso } from '#shared/time.ts';
import { contentId, toHtml, toText, type Letter } from './layout.ts';
import { originOf, type Letterhead } from './letterhead.ts';
import { mailTrouble, noteTrouble, storedMailServer, storeSetting, takeTurn } from './outflow.ts';
import { domainOf, sendBy, troubleIn } from './smtp.ts';

export const mailFolder = (hub: Hub): string => resolve(hub.dataFolder, 'mail');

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
  const sender = server?.sender ?? 'foyer@localhost';
  const origin = originOf(hub, head.host);
  const message: SendMailOptions = {
    from: { name: head.siteName, address: sender },
    messageId: messageIdOf(hub, sender, to, letter),
    list:
      hub.job?.priority === 'bulk'
        ? { unsubscribe: `mailto:${head.supportEmail ?? sender}?subject=Unsubscribe` }
        : undefined,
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
  await (server ? send(hub, server, message) : saveAsFile(hub, message));
  return server ? 'sent' : 'saved-as-file';
}

/** The same for every try of one mail, so that a mailbox which gets it twice shows it once. */
function messageIdOf(
  { job, tokenSecret }: Hub,
  sender: string,
  to: string,
  { paragraphs }: Letter,
): string {
  const mail = JSON.stringify([job?.id ?? newRecordId(), to, paragraphs]);
  return `<${createHmac('sha256', tokenSecret).update(`mail ${mail}`).digest('hex').slice(0, 32)}@${domainOf(sender)}>`;
}

async function send(hub: Hub, server: MailServer, message: SendMailOptions): Promise<void> {
  if (hub.job && !(await takeTurn(hub, server))) throw new Postponed();
  await sendBy(hub, server, message).catch(async (error: NodemailerError) => {
    const trouble = troubleIn(error);
    if (!hub.job || trouble) await noteTrouble(apart(hub), trouble ?? 'test', error.message);
    if (hub.job && trouble) throw new Postponed();
    const isAboutThisMail = error.code === 'EENVELOPE' || error.code === 'EMESSAGE';
    throw isAboutThisMail && (error.responseCode ?? 0) >= 500
      ? new PermanentFailure(error.message)
      : error;
  });
  // A mail that was already on its way says nothing of a pause that another has just begun.
  const past = await mailTrouble(hub.db);
  if (past && (!hub.job || past.until <= hub.clock()))
    await storeSetting(apart(hub).db, 'mail-trouble', null);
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
