// The visitor's side of a lead.
import { detailsOf, type CardDetails } from '#server/app/people/scanned-person.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { deleteLeads, keepLead, leadsAbout } from './stored.ts';
import { lockStand, requireVisit, type AtStand } from './visit.ts';

export interface Sharing {
  standName: string;
  isOwn: boolean;
  policyVersion: string;
  /** What would be sent. */
  details: CardDetails;
  /** Since when the stand has the visitor's details. */
  sentAt: number | null;
  byScan: boolean;
}

export async function sharingWith(hub: Hub, viewer: AccountViewer, at: AtStand): Promise<Sharing> {
  const visit = await requireVisit(hub.db, viewer, at);
  const { accountId, editionId, standName, isOwn, context } = visit;
  const [lead] = await leadsAbout(hub.db, { accountId, ticketId: null }, at.standId);
  return {
    standName,
    isOwn,
    policyVersion: context.site.policyVersion,
    details: await detailsOf(hub, { accountId, editionId }),
    sentAt: lead ? (lead.sharedAt ?? lead.at) : null,
    byScan: lead?.sharedAt === null,
  };
}

export async function shareWithStand(
  hub: Hub,
  viewer: AccountViewer,
  input: AtStand & { policyVersion: string },
): Promise<void> {
  const visit = await requireVisit(hub.db, viewer, input);
  const { accountId, editionId } = visit;
  const { policyVersion } = visit.context.site;
  if (visit.isOwn) throw new Refusal('error.your_own_stand');
  if (input.policyVersion !== policyVersion) throw new Refusal('error.policy_updated');
  const details = await detailsOf(hub, { accountId, editionId });
  const at = hub.clock();
  await hub.db.transaction().execute(async (db) => {
    await lockStand(db, visit.standId);
    await db
      .deleteFrom('leadWithdrawals')
      .where((eb) => eb.and({ accountId, standId: visit.standId }))
      .execute();
    const consent = { at, sharedAt: at, policyVersion };
    await keepLead(db, visit, { accountId, ticketId: null }, details, consent);
  });
}

/** The whole lead goes, with the stand's rating and note, however it came about, and no scan brings it back. */
export async function withdrawFromStand(
  hub: Hub,
  viewer: AccountViewer,
  at: AtStand,
): Promise<void> {
  const { accountId, editionId, standId } = await requireVisit(hub.db, viewer, at);
  await hub.db.transaction().execute(async (db) => {
    await lockStand(db, standId);
    await deleteLeads(db, await leadsAbout(db, { accountId, ticketId: null }, standId));
    await db
      .insertInto('leadWithdrawals')
      .values({ accountId, standId, editionId, at: hub.clock() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** The stands that have the viewer's details, sent or scanned. */
export async function standsHolding(
  { db }: Hub,
  { accountId }: AccountViewer,
  editionId: number,
): Promise<{ id: number; name: string }[]> {
  const leads = await leadsAbout(db, { accountId, ticketId: null });
  if (leads.length === 0) return [];
  return db
    .selectFrom('stands')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .where(
      'id',
      'in',
      leads.map(({ standId }) => standId),
    )
    .orderBy('name')
    .execute();
}
