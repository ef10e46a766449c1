import { requireOwner } from '#server/core/accounts/owner.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requireAccount, type Viewer } from '#server/platform/viewer.ts';
import { ACCOUNT_LIMITS } from '#shared/accounts.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { mailServerInput, type MailServer } from '#shared/mail.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { deliver, mailFolder } from './deliver.ts';
import { isLocalHost, letterheadFor, originOf, siteOfGroup } from './letterhead.ts';
import {
  mailsAMinute,
  mailTrouble,
  resumeMail,
  storedMailServer,
  storeSetting,
  type MailTrouble,
} from './outflow.ts';

export interface StuckMail {
  id: number;
  about: string | null;
  error: string | null;
  state: string;
  runAt: number;
}

export interface MailSettings {
  server: MailServer | null;
  folder: string;
  linkOrigin: string;
  linksAreLocal: boolean;
  waiting: number;
  stuckCount: number;
  stuck: StuckMail[];
}

async function ownersAddress(
  { db }: Hub,
  viewer: Viewer,
): Promise<{ email: string; siteId: number }> {
  await requireOwner(db, viewer);
  const owner = await db
    .selectFrom('accounts')
    .select(['email', 'groupId'])
    .where('id', '=', requireAccount(viewer).accountId)
    .executeTakeFirstOrThrow();
  return { email: owner.email, siteId: await siteOfGroup(db, owner.groupId) };
}

export async function mailSettings(hub: Hub, viewer: Viewer): Promise<MailSettings> {
  const { email, siteId } = await ownersAddress(hub, viewer);
  const { host } = await letterheadFor(hub.db, siteId, email);
  const unsent = hub.db
    .selectFrom('jobs')
    .where('state', 'in', ['pending', 'failed'])
    .where('kind', 'like', '%mail');
  const { count, stuckCount } = await unsent
    .select(({ fn }) => [
      fn.countAll<number>().as('count'),
      fn.count<number>('error').as('stuckCount'),
    ])
    .executeTakeFirstOrThrow();
  const stuck = await unsent
    .select(['id', 'about', 'error', 'state', 'runAt'])
    .where('error', 'is not', null)
    .orderBy('id', 'desc')
    .limit(ACCOUNT_LIMITS.failedMailPage)
    .execute();
  return {
    server: await storedMailServer(hub.db),
    folder: mailFolder(hub),
    linkOrigin: originOf(hub, host),
    linksAreLocal: isLocalHost(host),
    waiting: count - stuckCount,
    stuckCount,
    stuck,
  };
}

/** With no input, the server is forgotten. */
export async function setMailServer(
  hub: Hub,
  viewer: Viewer,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  await requireOwner(hub.db, viewer);
  if (!input) {
    await storeSetting(hub.db, 'mail', null);
    await storeSetting(hub.db, 'mail-trouble', null);
    return;
  }
  const stored = await storedMailServer(hub.db);
  // The password is left out, since a refusal quotes what someone else has saved.
  const { password: _secret, clientSecret: _other, ...shown } = stored ?? {};
  const server = mergeEdit(stored && shown, parseOrRefuse(mailServerInput, input), was);
  // Kept for any other server, the stored password could be read by pointing the hub at one's own.
  const isSame = (
    ['mailHost', 'port', 'security', 'mailUser', 'tokenUrl', 'authority'] as const
  ).every((field) => (stored?.[field] || '') === (server[field] || ''));
  const password = server.mailUser ? server.password || (isSame && stored?.password) || '' : '';
  if (server.mailUser && !password) throw new Refusal('error.mail_password_needed');
  const clientSecret = server.tokenUrl
    ? server.clientSecret || (isSame && stored?.clientSecret) || ''
    : '';
  await storeSetting(hub.db, 'mail', { ...server, password, clientSecret });
  await resumeMail(hub.db);
}

/** Writes to the owner at once, and returns that address. */
export async function sendTestMail(hub: Hub, viewer: Viewer): Promise<string> {
  const { email, siteId } = await ownersAddress(hub, viewer);
  const head = await letterheadFor(hub.db, siteId, email);
  await deliver(hub, head, email, {
    subject: head.t('mail.test.subject', { site: head.siteName }),
    paragraphs: [head.t('mail.test.text')],
    action: { label: head.t('mail.openApp'), path: '/' },
  }).catch((error: Error) => {
    throw new Refusal('error.mail_not_sent', { cause: error.message });
  });
  return email;
}

/** One mail that could not be sent or, with no id, all of them. Returns how many. */
export async function retryMail(hub: Hub, viewer: Viewer, id?: number | null): Promise<number> {
  await requireOwner(hub.db, viewer);
  await resumeMail(hub.db);
  const stuck = hub.db
    .updateTable('jobs')
    .set({ state: 'pending', runAt: 0, attempts: 0, error: null })
    .where('kind', 'like', '%mail')
    .where('error', 'is not', null)
    .where('lease', 'is', null);
  const chosen = typeof id === 'number' ? stuck.where('id', '=', id) : stuck;
  return Number((await chosen.executeTakeFirst()).numUpdatedRows);
}

export interface MailState {
  serverSet: boolean;
  trouble: MailTrouble | null;
  /** Of the whole hub. */
  waiting: number;
  perMinute: number | null;
}

/** What any admin may know of why mail is or is not leaving. */
export async function mailState({ db }: Hub): Promise<MailState> {
  const server = await storedMailServer(db);
  const { waiting } = await db
    .selectFrom('jobs')
    .select(({ fn }) => fn.countAll<number>().as('waiting'))
    .where('state', '=', 'pending')
    .where('kind', 'in', ['invitation-mail', 'ticket-mail', 'certificate-mail', 'message-mail'])
    .executeTakeFirstOrThrow();
  return {
    serverSet: server !== null,
    trouble: await mailTrouble(db),
    waiting,
    perMinute: server && mailsAMinute(server),
  };
}
