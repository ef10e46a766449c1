import { personOf } from '#server/core/audit/subjects.ts';
import { PaymentMethodType } from '#server/door/roster/tickets/resolvers.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { CURRENCIES } from '#shared/money.ts';
import { correctionSchema, takingSchema } from '#shared/payments.ts';
import { badgeContentSchema } from '#shared/print-protocol.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { cashUp, type CashUp, type Entry, type Till } from './cash-up.ts';
import { payInBrowser, setCurrency } from './pay.ts';

const nullable = { nullable: true } as const;
const CurrencyType = wordsType('Currency', CURRENCIES);

const EntryType = builder.objectRef<Entry>('CashEntry').implement({
  fields: (t) => ({
    number: t.exposeString('number'),
    at: t.expose('at', { type: 'Instant' }),
    name: t.exposeString('name'),
    amount: t.exposeInt('amount'),
    corrects: t.exposeString('corrects', nullable),
    reason: t.exposeString('reason', nullable),
  }),
});

const TotalType = builder.objectRef<Till['totals'][number]>('TillTotal').implement({
  fields: (t) => ({
    method: t.expose('method', { type: PaymentMethodType }),
    amount: t.exposeFloat('amount', { description: 'In hundredths, after corrections.' }),
  }),
});

const TillType = builder.objectRef<Till>('Till').implement({
  fields: (t) => ({
    day: t.expose('day', { type: 'Day' }),
    station: t.exposeString('station', { ...nullable, description: 'Null for a browser.' }),
    operator: t.exposeString('operator', nullable),
    receipts: t.exposeInt('receipts'),
    totals: t.expose('totals', { type: [TotalType] }),
    corrections: t.expose('corrections', { type: [EntryType] }),
  }),
});

const CashUpType = builder.objectRef<CashUp>('CashUp').implement({
  fields: (t) => ({
    currency: t.exposeString('currency'),
    tills: t.expose('tills', { type: [TillType] }),
    doubles: t.expose('doubles', { type: [EntryType], description: 'One amount, at two desks.' }),
  }),
});

export const queries: Queries = (t) => ({
  cashUp: editionField(t, {
    type: CashUpType,
    role: 'supervise',
    resolve: ({ editionId }, { hub }) => cashUp(hub, editionId),
  }),

  receiptPdf: editionField(t, {
    type: 'String',
    description: 'Draws a receipt that the desk has laid out. The PDF is in base64.',
    role: 'supervise',
    args: { receipt: t.arg({ type: 'BadgeContent' }) },
    async resolve({ receipt }) {
      const { receiptToPdf } = await import('#badge/receipt.ts');
      return receiptToPdf(parseOrRefuse(badgeContentSchema, receipt));
    },
  }),
});

export const mutations: Mutations = (t) => ({
  takePayment: editionField(t, {
    description: 'Records an amount, in hundredths. Paid in full, a pending ticket becomes valid.',
    role: 'supervise',
    audit: 'takePayment',
    subject: personOf('tickets', 'ticketId'),
    args: { ticketId: t.arg.id(), amount: t.arg.int(), method: t.arg({ type: PaymentMethodType }) },
    resolve: ({ editionId, ticketId, ...taking }, { hub, viewer }) =>
      payInBrowser(hub, viewer, editionId, { ticketId, ...parseOrRefuse(takingSchema, taking) }),
  }),

  correctPayment: editionField(t, {
    description: 'Takes a payment back, with a receipt of its own.',
    role: 'supervise',
    audit: 'correctPayment',
    subject: personOf('tickets', 'ticketId'),
    args: { ticketId: t.arg.id(), correctsId: t.arg.id(), reason: t.arg.string() },
    resolve: ({ editionId, ticketId, ...correction }, { hub, viewer }) =>
      payInBrowser(hub, viewer, editionId, {
        ticketId,
        ...parseOrRefuse(correctionSchema, correction),
      }),
  }),

  setCurrency: editionField(t, {
    description: 'Refused once a payment has been taken.',
    role: 'organise',
    audit: 'setCurrency',
    subject: ({ currency }) => currency,
    args: { currency: t.arg({ type: CurrencyType }) },
    resolve: ({ editionId, currency }, { hub }) => setCurrency(hub, editionId, currency),
  }),
});
