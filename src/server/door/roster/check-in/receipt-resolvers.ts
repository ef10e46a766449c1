import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import type { Receipt } from '#shared/desk.ts';
import { deskReceipts, offerReceipts, type Receipts } from './receipts.ts';

const ReceiptType = builder.objectRef<Receipt>('DeskReceipt').implement({
  fields: (t) => ({ id: t.exposeID('id'), sealed: t.exposeString('sealed') }),
});

const ReceiptInput = builder.inputType('DeskReceiptInput', {
  fields: (t) => ({ id: t.id(), sealed: t.string() }),
});

const ReceiptsType = builder.objectRef<Receipts>('DeskReceipts').implement({
  fields: (t) => ({
    lost: t.exposeBoolean('lost', { description: 'The hub was restored: offer it every receipt.' }),
    items: t.expose('items', { type: [ReceiptType] }),
  }),
});

export const queries: Queries = (t) => ({
  deskReceipts: editionField(t, {
    type: ReceiptsType,
    description: "What the viewer did at a browser's desk, sealed, for the browser to keep.",
    role: 'workDesk',
    args: { after: t.arg.id({ required: false }), newest: t.arg.id({ required: false }) },
    resolve: ({ editionId, ...cursor }, { hub, viewer }) =>
      deskReceipts(hub, viewer, editionId, cursor),
  }),
});

export const mutations: Mutations = (t) => ({
  offerReceipts: editionField(t, {
    description: 'Does again whatever of these the hub has lost.',
    role: 'workDesk',
    audit: false,
    repeats: true,
    args: { receipts: t.arg({ type: [ReceiptInput] }) },
    resolve: ({ editionId, receipts }, { hub }) => offerReceipts(hub, editionId, receipts),
  }),
});
