import { builder } from '#server/platform/graphql/builder.ts';
import type { Queries } from '#server/platform/graphql/fields.ts';
import { TicketStatusType } from '#server/platform/graphql/words.ts';
import { sampleTickets, type SampleTicket } from './demo-event.ts';

const SampleTicketType = builder.objectRef<SampleTicket>('SampleTicket').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    code: t.exposeString('code'),
    status: t.expose('status', { type: TicketStatusType }),
  }),
});

export const queries: Queries = (t) => ({
  sampleTickets: t.field({
    type: [SampleTicketType],
    nullable: true,
    description: 'Tickets to try in the demo event. Null on any other hub.',
    authScopes: { anyone: true },
    resolve: (_root, _args, { hub }) => sampleTickets(hub),
  }),
});
