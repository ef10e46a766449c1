import { z } from 'zod';
import { recordChange } from '#server/core/audit/log.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import { accessTopic, type Viewer } from '#server/platform/viewer.ts';
import { namesInput, newPassword } from '#shared/accounts.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { localeFor } from '#shared/texts/index.ts';
import { createAccount, grantRole, markUnproven } from '#server/core/accounts/accounts.ts';
import { replacePassword } from './password-change.ts';
import { hashPassword } from '#server/platform/passwords.ts';
import { readLink, type Link } from './read-link.ts';
import { releaseTickets } from '#server/door/roster/tickets/release.ts';
import { checkPassword, forgiveTries } from '#server/core/accounts/sign-in.ts';

interface Request {
  token: string;
  password?: string | null;
  firstName?: string | null;
  lastName?: string | null;
  lang?: string | null;
  address: string;
}

const chosen = z.object({ password: newPassword });

/** Uses a link up. It signs nobody in: that still takes the account's password. */
export async function followLink(hub: Hub, viewer: Viewer, request: Request): Promise<void> {
  const { token, address } = request;
  const password = request.password ?? '';
  const seen = await readLink(hub.db, viewer, token, hub.clock());
  const { groupId, email, grant, step } = seen;
  if (step === 'give-password') await checkPassword(hub, { groupId, email, password, address });
  const passwordHash =
    step === 'choose-password'
      ? await hashPassword(parseOrRefuse(chosen, { password }).password)
      : undefined;

  async function use(db: Db): Promise<number> {
    // Read again, since the ticket or the account may have changed during the hashing.
    const link = await readLink(db, viewer, token, hub.clock());
    if (link.step !== step) throw new Refusal('error.link_changed');
    const used = await db.deleteFrom('accountLinks').where('hash', '=', link.hash).execute();
    if (!used[0]?.numDeletedRows) throw new Refusal('error.link_void');

    const accountId = link.account?.id ?? (await openAccount(hub, db, link, request, passwordHash));
    if (link.account && passwordHash) await replacePassword(db, accountId, passwordHash);
    if (link.mailed)
      await db.deleteFrom('unprovenAccounts').where('accountId', '=', accountId).execute();
    await handOver(hub, db, link, accountId);
    return accountId;
  }
  const accountId = grant
    ? await changeRoster(hub, grant.editionId, ({ db }) => use(db))
    : await hub.db.transaction().execute(use);
  if (seen.mailed && passwordHash) await forgiveTries(hub, { groupId, email, address });
  hub.pubsub.publish(accessTopic(accountId));
}

async function openAccount(
  hub: Hub,
  db: Db,
  link: Link,
  request: Request,
  passwordHash: string | undefined,
): Promise<number> {
  const { groupId, email, grant } = link;
  if (!grant || !passwordHash) throw new Refusal('error.link_void');
  const names = parseOrRefuse(namesInput, {
    firstName: request.firstName ?? link.firstName ?? '',
    lastName: request.lastName ?? link.lastName ?? '',
  });
  const locale = localeFor(request.lang);
  const account = { groupId, email, passwordHash, locale, createdAt: hub.clock() };
  const accountId = await createAccount(db, { ...account, ...names }, grant);
  if (!link.mailed) await markUnproven(db, accountId);
  return accountId;
}

async function handOver(hub: Hub, db: Db, link: Link, accountId: number): Promise<void> {
  const { grant, ticketId, invitationId } = link;
  if (ticketId !== null) {
    await releaseTickets(db, [ticketId]);
    await db.updateTable('tickets').set({ accountId }).where('id', '=', ticketId).execute();
  }
  if (grant) {
    const by = { editionId: grant.editionId, accountId, email: link.email, now: hub.clock() };
    await callHooks(hub, 'linkFollowed', db, by);
  }
  if (invitationId !== null)
    await db.deleteFrom('invitations').where('id', '=', invitationId).execute();
  if (!grant) return;
  await grantRole(db, accountId, grant);
  if (grant.role === 'participant') return;
  const change = {
    editionId: grant.editionId,
    action: `joinAs:${grant.role}` as const,
    subject: link.email,
  };
  await recordChange({ ...hub, db }, { kind: 'account', accountId }, change);
}
