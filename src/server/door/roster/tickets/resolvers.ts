import { builder } from '#server/platform/graphql/builder.ts';
import { toDeskTicket, type DeskTicket } from '#shared/desk.ts';
import { DEFAULT_RESOLUTION } from '#shared/printer-settings.ts';
import { badgeOfTicket } from './badge.ts';
import { searchTickets } from './search.ts';

export const DeskTicketType = builder.objectRef<DeskTicket>('DeskTicket').implement({
  description: 'A ticket as desk staff see it.',
  fields: (t) => ({
    id: t.exposeID('id'),
    name: t.exposeString('name', { description: 'Empty for a ticket that names nobody yet.' }),
    email: t.exposeString('email', { nullable: true }),
    company: t.exposeString('company', { nullable: true }),
    ticketType: t.exposeString('ticketType', { nullable: true }),
    status: t.expose('status', { type: 'TicketStatus' }),
    note: t.exposeString('note', { nullable: true }),
    checkedIn: t.exposeBoolean('checkedIn'),
    hasBadge: t.exposeBoolean('hasBadge'),
  }),
});

builder.queryFields((t) => ({
  searchTickets: t.field({
    type: [DeskTicketType],
    description:
      'The best matches by name, email or company, or the ticket with exactly this code.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), query: t.arg.string() },
    resolve: async (_root, { editionId, query }, { hub, viewer }) =>
      (await searchTickets(hub, viewer, editionId, query)).map(toDeskTicket),
  }),

  badgePicture: t.string({
    description: "A ticket's badge, as a PNG data URL.",
    authScopes: { account: true },
    args: { editionId: t.arg.int(), ticketId: t.arg.id() },
    async resolve(_root, { editionId, ticketId }, { hub, viewer }) {
      const badge = await badgeOfTicket(hub, viewer, editionId, ticketId);
      // Loaded on first use: a hub whose desks are all stations never draws.
      const [{ drawBadge }, { toDataUrl }] = await Promise.all([
        import('#badge/draw.ts'),
        import('#badge/png.ts'),
      ]);
      return toDataUrl(drawBadge(badge, DEFAULT_RESOLUTION));
    },
  }),
}));
