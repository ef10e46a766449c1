import { requireStandStaff } from '#server/app/expo/access.ts';
import { personBehind } from '#server/app/people/scanned-person.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { leadScanSchema } from '#shared/leads.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { leadsFound, writeRemarks } from './leads.ts';
import { keepLead, leadsAbout, type LeadRow } from './stored.ts';
import { lockStand, type AtStand } from './visit.ts';

/** A scan that is sent again gets its lead again: null, if that has been withdrawn or deleted since. */
export async function scanLead(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, standId, input }: AtStand & { input: unknown },
): Promise<LeadRow | null> {
  const stand = { editionId, standId };
  const { accountId } = await requireStandStaff(hub.db, viewer, editionId, standId);
  const scan = parseOrRefuse(leadScanSchema, input);
  const key = { accountId, id: scan.scanId };
  const earlier = (db: Db): Promise<{ leadId: number | null } | undefined> =>
    db
      .selectFrom('leadScans')
      .select('leadId')
      .where((eb) => eb.and(key))
      .executeTakeFirst();

  if (!(await earlier(hub.db))) {
    const person = await personBehind(hub, { accountId, editionId }, scan.readings);
    if (person.accountId === accountId) throw new Refusal('error.own_card');
    const at = Math.min(scan.scannedAt, hub.clock());
    await hub.db.transaction().execute(async (db) => {
      await lockStand(db, standId);
      if (await earlier(db)) return;
      const withdrawal = await db
        .selectFrom('leadWithdrawals')
        .select('at')
        .where((eb) => eb.and({ standId, accountId: person.accountId ?? 0 }))
        .executeTakeFirst();
      if (withdrawal) throw new Refusal('error.lead_withdrawn');
      // Someone whose badge shares nothing may have sent their details to this one stand.
      const details = person.details ?? (await leadsAbout(db, person, standId))[0];
      if (!details) throw new Refusal('error.lead_not_shared');
      const leadId = await keepLead(db, stand, person, details, {
        at,
        scannedAt: at,
        scannedBy: accountId,
        rating: scan.leadRating,
        note: scan.leadNote,
      });
      await db
        .insertInto('leadScans')
        .values({ ...key, editionId, leadId })
        .execute();
    });
  }

  const leadId = (await earlier(hub.db))?.leadId;
  if (!leadId) return null;
  const lead = await leadsFound(hub.db, stand).where('id', '=', leadId).executeTakeFirst();
  if (!lead) return null;
  // The first answer may have been lost, and remarks added while the scan seemed to be waiting.
  const remarks = {
    leadRating: lead.rating ?? scan.leadRating,
    leadNote: lead.note || scan.leadNote,
  };
  const isNews = remarks.leadRating !== lead.rating || remarks.leadNote !== lead.note;
  return isNews ? writeRemarks(hub.db, lead, remarks) : lead;
}
