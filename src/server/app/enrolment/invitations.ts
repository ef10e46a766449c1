import type { Selectable } from 'kysely';
import { z } from 'zod';
import { deliver } from '#server/core/mail/deliver.ts';
import { letterheadFor, originOf } from '#server/core/mail/letterhead.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { cancelJob, enqueue } from '#server/platform/jobs/queue.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { INVITATION_DAYS, invitationInput } from '#shared/accounts.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/time.ts';
import { canReachPeople } from '#server/core/mail/outflow.ts';
import { makeLink } from './links.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';

export type Invitation = Selectable<Tables['invitations']>;

export const jobKey = (editionId: number, email: string): string =>
  `invitation ${editionId} ${email}`;

/** Replaces any earlier invitation to the address, and so voids its links. */
export async function invite(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
): Promise<number> {
  const { email, staffRole: role } = parseOrRefuse(invitationInput, input);
  const invitedBy = viewer.accountId;
  return changeRoster(hub, editionId, async ({ db }) => {
    await db
      .deleteFrom('invitations')
      .where('editionId', '=', editionId)
      .where('email', '=', email)
      .execute();
    const { id } = await db
      .insertInto('invitations')
      .values({ editionId, email, role, invitedBy, expiresAt: hub.clock() + INVITATION_DAYS * DAY })
      .returning('id')
      .executeTakeFirstOrThrow();
    await enqueue(
      db,
      invitationMailJob,
      { id },
      { priority: 'urgent', about: email, key: jobKey(editionId, email) },
    );
    return id;
  });
}

export async function invitationsOf({ db }: Hub, editionId: number): Promise<Invitation[]> {
  const invitations = db.selectFrom('invitations').selectAll().where('editionId', '=', editionId);
  return invitations.orderBy('id', 'desc').execute();
}

export async function withdrawInvitation(hub: Hub, editionId: number, id: number): Promise<void> {
  await changeRoster(hub, editionId, async ({ db }) => {
    const gone = await db
      .deleteFrom('invitations')
      .where('id', '=', id)
      .where('editionId', '=', editionId)
      .returning('email')
      .executeTakeFirst();
    if (gone) await cancelJob(db, jobKey(editionId, gone.email));
  });
}

const liveInvitation = ({ db, clock }: Hub, id: number): Promise<Invitation | undefined> =>
  db
    .selectFrom('invitations')
    .selectAll()
    .where('id', '=', id)
    .where('expiresAt', '>', clock())
    .executeTakeFirst();

/** A link to hand over. The admin has seen it, so unlike the mailed one it proves no address. */
export async function invitationLink(hub: Hub, editionId: number, id: number): Promise<string> {
  const invitation = await liveInvitation(hub, id);
  if (invitation?.editionId !== editionId) throw new Refusal('error.invitation_gone');
  const { email, expiresAt } = invitation;
  const { groupId, url, base } = await contextOf(hub.db, editionId);
  const path = await makeLink(hub, { groupId, email, invitationId: id, mailed: 0, expiresAt });
  return originOf(hub, url) + base + path;
}

const schema = z.object({ id: z.int() });

export const invitationMailJob: JobKind<z.infer<typeof schema>> = {
  name: 'invitation-mail',
  isReady: canReachPeople,
  schema,
  async run(hub, { id }) {
    const invitation = await liveInvitation(hub, id);
    if (!invitation) return;
    const { editionId, email, role, expiresAt } = invitation;
    const { siteId, groupId, base, editionName: event } = await contextOf(hub.db, editionId);
    const head = await letterheadFor(hub.db, siteId, email);
    const { t } = head;
    const path = await makeLink(hub, { groupId, email, invitationId: id, mailed: 1, expiresAt });
    await deliver(hub, head, email, {
      subject: t('mail.invitation.subject', { event }),
      paragraphs: [t('mail.invitation.text', { event, role: t(`account.role.${role}`) })],
      action: { label: t('mail.invitation.action'), path: base + path },
      footnote: t('mail.invitation.footnote', { days: INVITATION_DAYS }),
    });
  },
};
