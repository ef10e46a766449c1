import { OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import { exportLeads } from './export.ts';
import * as resolvers from './resolvers.ts';
import { leadsAbout, deleteLeads } from './stored.ts';

export const leads: Feature = {
  modules: ['EXPO'],
  resolvers: [resolvers],
  exports: { leads: { role: 'member', load: exportLeads } },
  personalData: {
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
        db
          .selectFrom('leads')
          .select(['standId', 'scannedAt'])
          .where('scannedBy', '=', id)
          .execute(),
      erase: (db, id) =>
        db.updateTable('leads').set({ scannedBy: null }).where('scannedBy', '=', id).execute(),
    },
    leadScans: rowsIn('leadScans'),
    leadWithdrawals: rowsIn('leadWithdrawals'),
  },
  anonymising: {
    leadWithdrawals: { delete: OWN },
    leadScans: { delete: OWN },
    leads: { delete: OWN },
  },
};
