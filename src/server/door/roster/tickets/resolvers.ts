import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { TicketStatusType, wordsType } from '#server/platform/graphql/words.ts';
import { toDeskTicket, type DeskTicket } from '#shared/desk.ts';
import { PAYMENT_METHODS } from '#shared/money.ts';
import { DEFAULT_RESOLUTION } from '#shared/printer-settings.ts';
import type { Payment, RosterTicket } from '#shared/roster.ts';
import type { Matches } from '#shared/ticket-search.ts';
import { badgeOfTicket } from './badge.ts';
import { searchTickets } from './search.ts';

export const PaymentMethodType = wordsType('PaymentMethod', PAYMENT_METHODS);

const PaymentType = builder.objectRef<Payment>('Payment').implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    at: t.exposeFloat('at', { description: 'In milliseconds since 1970.' }),
    number: t.exposeString('number', { description: 'Of its receipt.' }),
    amount: t.exposeInt('amount', { description: 'In hundredths; negative for a correction.' }),
    method: t.expose('method', { type: PaymentMethodType }),
    confirms: t.exposeBoolean('confirms', { description: 'It made a pending ticket valid.' }),
    correctsId: t.exposeID('correctsId', { nullable: true }),
  }),
});

export const DeskTicketType = builder.objectRef<DeskTicket>('DeskTicket').implement({
  description: 'A ticket as desk staff see it.',
  fields: (t) => ({
    id: t.exposeID('id'),
    name: t.exposeString('name', { description: 'Empty for a ticket that names nobody yet.' }),
    email: t.exposeString('email', { nullable: true }),
    company: t.exposeString('company', { nullable: true }),
    ticketType: t.exposeString('ticketType', { nullable: true }),
    ticketTypeId: t.exposeInt('ticketTypeId', { nullable: true }),
    custom: t.expose('custom', { type: 'FieldValues' }),
    status: t.expose('status', { type: TicketStatusType }),
    note: t.exposeString('note', { nullable: true }),
    checkedIn: t.exposeBoolean('checkedIn'),
    hasBadge: t.exposeBoolean('hasBadge'),
    collectedBy: t.exposeString('collectedBy', { nullable: true }),
    payments: t.expose('payments', { type: [PaymentType] }),
  }),
});

const MatchesType = builder.objectRef<Matches<RosterTicket>>('DeskTicketList').implement({
  fields: (t) => ({
    items: t.field({ type: [DeskTicketType], resolve: ({ items }) => items.map(toDeskTicket) }),
    next: t.exposeString('next', { nullable: true }),
    total: t.exposeInt('total'),
    loose: t.exposeBoolean('loose', { description: 'Nobody matched every word.' }),
  }),
});

export const queries: Queries = (t) => ({
  searchTickets: editionField(t, {
    type: MatchesType,
    description:
      'The best matches by name, email, company or searchable field, or the ticket with exactly this code.',
    role: 'workDesk',
    args: {
      query: t.arg.string(),
      after: t.arg.string({ required: false }),
    },
    resolve: ({ editionId, ...request }, { hub }) => searchTickets(hub, editionId, request),
  }),

  badgePicture: editionField(t, {
    type: 'String',
    description: "A ticket's badge, as a PNG data URL.",
    role: 'workDesk',
    args: { ticketId: t.arg.id() },
    async resolve({ editionId, ticketId }, { hub }) {
      const badge = await badgeOfTicket(hub, editionId, ticketId);
      // Loaded on first use: a hub whose desks are all stations never draws.
      const [{ drawBadge }, { toDataUrl }] = await Promise.all([
        import('#badge/draw.ts'),
        import('#badge/png.ts'),
      ]);
      return toDataUrl(drawBadge(badge, DEFAULT_RESOLUTION));
    },
  }),
});
