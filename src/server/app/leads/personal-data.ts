import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';
import { deleteLeads, leadsAbout } from './stored.ts';

export const LEADS_DATA: Record<string, PersonalData> = {
  leadsGiven: {
    async read(db, accountId) {
      const leads = await leadsAbout(db, { accountId, ticketId: null });
      return leads.map(({ search: _search, scannedBy: _scannedBy, ...lead }) => lead);
    },
    erase: async (db, accountId) =>
      deleteLeads(db, await leadsAbout(db, { accountId, ticketId: null })),
  },
  // The lead is the stand's, and stays without the name of who scanned it.
  leadsScanned: {
    read: (db, id) =>
      db.selectFrom('leads').select(['standId', 'scannedAt']).where('scannedBy', '=', id).execute(),
    erase: (db, id) =>
      db.updateTable('leads').set({ scannedBy: null }).where('scannedBy', '=', id).execute(),
  },
  leadScans: rowsIn('leadScans'),
  benefitClaims: {
    read: (db, id) =>
      db
        .selectFrom('benefitClaims')
        .innerJoin('benefits', 'benefits.id', 'benefitClaims.benefitId')
        .select(['title', 'claimedAt', 'redeemedAt'])
        .where('accountId', '=', id)
        .execute(),
    // What was not collected goes back into stock.
    async erase(db, id) {
      const claims = db.deleteFrom('benefitClaims').where('accountId', '=', id);
      await claims.where('redeemedAt', 'is', null).execute();
      const redeemed = db.updateTable('benefitClaims').where('accountId', '=', id);
      await redeemed.set({ accountId: null, search: '' }).execute();
    },
  },
  standVotes: rowsIn('standVotes'),
  standRatings: rowsIn('standRatings'),
};
