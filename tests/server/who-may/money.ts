import { ID, SUPERVISORS, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { cashUp(editionId: 1) { currency } }', SUPERVISORS],
  ['GET /v1/editions/1/exports/payments?format=csv', SUPERVISORS],
  ['query { receiptPdf(editionId: 1, receipt: {}) }', SUPERVISORS],
  [`mutation { takePayment(editionId: 1, ticketId: ${ID}, amount: 1, method: cash) }`, SUPERVISORS],
  [
    `mutation { correctPayment(editionId: 1, ticketId: ${ID}, correctsId: ${ID}, reason: "x") }`,
    SUPERVISORS,
  ],
  ['mutation { setCurrency(editionId: 1, currency: EUR) }', ['admin']],
  ['mutation { setTicketTypeTerms(editionId: 1, id: 1, days: []) }', ['admin']],
] satisfies WhoMay;
