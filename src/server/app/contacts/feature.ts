import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { OWN } from '#server/platform/anonymise-rule.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import { exportContacts } from './export.ts';
import * as resolvers from './resolvers.ts';
import { addContactsRoutes } from './routes.ts';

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

export const contacts: Feature = {
  modules: ['CONTACT_EXCHANGE'],
  resolvers: [resolvers],
  routes: [addContactsRoutes],
  exports: { contacts: { role: 'member', load: exportContacts } },
  personalData: {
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
  },
  anonymising: {
    contactScans: { delete: OWN },
    contacts: { delete: OWN },
    contactCodes: { delete: OWN },
  },
};
