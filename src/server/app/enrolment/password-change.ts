import { siteOfGroup } from '#server/core/mail/letterhead.ts';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { forgetAttempts, spendTry } from '#server/platform/tries.ts';
import { accessTopic, requireAccount, type Viewer } from '#server/platform/viewer.ts';
import { passwordChangeInput } from '#shared/accounts.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { holdPassword } from '#server/core/accounts/accounts.ts';
import { hashPassword, verifyPassword } from '#server/platform/passwords.ts';

const TRIES = 10;

/** Voids all that the old password gave, but for one sign-in. Publish `accessTopic` afterwards. */
export async function replacePassword(
  db: Db,
  accountId: number,
  passwordHash: string,
  keptSignInId = '',
): Promise<void> {
  await db.updateTable('accounts').set({ passwordHash }).where('id', '=', accountId).execute();
  await db
    .deleteFrom('signIns')
    .where('accountId', '=', accountId)
    .where('id', '!=', keptSignInId)
    .execute();
  await db.deleteFrom('accountLinks').where('accountId', '=', accountId).execute();
}

export async function changePassword(hub: Hub, viewer: Viewer, input: unknown): Promise<void> {
  const { accountId, signInId } = requireAccount(viewer);
  const { currentPassword, newPassword } = parseOrRefuse(passwordChangeInput, input);
  const tries = `password change ${accountId}`;
  await spendTry(hub, tries, TRIES);
  const { email, groupId, passwordHash } = await hub.db
    .selectFrom('accounts')
    .select(['email', 'groupId', 'passwordHash'])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  if (!(await verifyPassword(currentPassword, passwordHash)))
    throw new Refusal('error.password_change_failed');
  const newHash = await hashPassword(newPassword);

  await hub.db.transaction().execute(async (db) => {
    // A recovery that came in while the passwords were being hashed must stand.
    if (!(await holdPassword(db, accountId, passwordHash)))
      throw new Refusal('error.password_change_failed');
    await replacePassword(db, accountId, newHash, signInId);
    const siteId = await siteOfGroup(db, groupId);
    await queueMail(db, { siteId, to: email }, ({ t, siteName }) => ({
      subject: t('mail.changed.subject', { site: siteName }),
      paragraphs: [t('mail.changed.text')],
      action: { label: t('mail.recovery.action'), path: '/auth/recover' },
    }));
  });
  await forgetAttempts(hub, [tries]);
  hub.pubsub.publish(accessTopic(accountId));
}
