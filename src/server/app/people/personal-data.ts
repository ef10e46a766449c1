import type { ExpressionBuilder, Expression, SqlBool } from 'kysely';
import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';
import type { Tables } from '#server/platform/database/tables.ts';

/** Cards of an account in other people's hands, from before it claimed its ticket too. */
const givenBy =
  (id: number) =>
  (eb: ExpressionBuilder<Tables, 'contacts'>): Expression<SqlBool> =>
    eb.or([
      eb('personId', '=', id),
      eb(
        'ticketId',
        'in',
        eb.selectFrom('tickets').select('tickets.id').where('tickets.accountId', '=', id),
      ),
    ]);

const CARD = ['editionId', 'firstName', 'lastName', 'company', 'role', 'email', 'at'] as const;

export const PEOPLE_DATA: Record<string, PersonalData> = {
  networkingBars: rowsIn('networkingBars'),
  // Who reported someone, and in what words, is not theirs to see.
  reportsReceived: {
    ...rowsIn('personReports'),
    read: (db, id) =>
      db
        .selectFrom('personReports')
        .select(['editionId', 'reason', 'outcome', 'settledAt'])
        .where('accountId', '=', id)
        .where('outcome', 'is not', null)
        .execute(),
  },
  reportsMade: {
    read: (db, id) =>
      db
        .selectFrom('personReports')
        .select(['editionId', 'reason', 'details', 'quote', 'at'])
        .where('reporterId', '=', id)
        .execute(),
    erase: (db, id) =>
      db
        .updateTable('personReports')
        .set({ reporterId: null, details: '' })
        .where('reporterId', '=', id)
        .execute(),
  },
  contactCodes: {
    ...rowsIn('contactCodes'),
    read: (db, id) =>
      db.selectFrom('contactCodes').select('editionId').where('accountId', '=', id).execute(),
  },
  contacts: {
    ...rowsIn('contacts'),
    read: (db, id) =>
      db
        .selectFrom('contacts')
        .select([...CARD, 'message', 'note'])
        .where('accountId', '=', id)
        .execute(),
  },
  cardsGiven: {
    read: (db, id) =>
      db
        .selectFrom('contacts')
        .select([...CARD, 'message'])
        .where(givenBy(id))
        .execute(),
    erase: (db, id) => db.deleteFrom('contacts').where(givenBy(id)).execute(),
  },
  contactScans: rowsIn('contactScans'),
};
