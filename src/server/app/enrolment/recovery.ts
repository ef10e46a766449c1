import { z } from 'zod';
import { deliver } from '#server/core/mail/deliver.ts';
import { letterheadFor, siteOfGroup } from '#server/core/mail/letterhead.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { addressInput, RECOVERY_LINK_MINUTES } from '#shared/accounts.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { localeFor } from '#shared/texts/index.ts';
import { MINUTE } from '#shared/time.ts';
import { findAccount } from '#server/core/accounts/accounts.ts';
import { makeLink } from './links.ts';
import { spendMail } from '#server/platform/tries.ts';

/** It is the job that looks for the account, so that not even timing tells who has one. */
export async function requestRecovery(
  hub: Hub,
  request: { email: string; groupId: number; lang?: string | null; address: string },
): Promise<void> {
  const { email } = parseOrRefuse(addressInput, request);
  const { groupId } = request;
  const key = `recovery ${groupId} ${email}`;
  await spendMail(hub, key, request.address);
  const payload = { groupId, email, lang: localeFor(request.lang) };
  await enqueue(hub.db, recoveryMailJob, payload, { priority: 'urgent', about: email, key });
}

const schema = z.object({ groupId: z.int(), email: z.string(), lang: z.string().optional() });

export const recoveryMailJob: JobKind<z.infer<typeof schema>> = {
  name: 'recovery-mail',
  schema,
  async run(hub, { groupId, email, lang }) {
    const account = await findAccount(hub.db, groupId, email);
    if (!account) return;
    const head = await letterheadFor(hub.db, await siteOfGroup(hub.db, groupId), email, lang);
    const { t, siteName: site } = head;
    const expiresAt = hub.clock() + RECOVERY_LINK_MINUTES * MINUTE;
    const path = await makeLink(hub, {
      groupId,
      email,
      accountId: account.id,
      mailed: 1,
      expiresAt,
    });
    await deliver(hub, head, email, {
      subject: t('mail.recovery.subject', { site }),
      paragraphs: [t('mail.recovery.text', { minutes: RECOVERY_LINK_MINUTES })],
      action: { label: t('mail.recovery.action'), path },
      footnote: t('mail.recovery.footnote'),
    });
  },
};
