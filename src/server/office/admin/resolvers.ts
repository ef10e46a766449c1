import { builder } from '#server/platform/graphql/builder.ts';
import './edition-resolvers.ts';
import './site-resolvers.ts';
import { listTicketTypes, removeTicketType, saveTicketType } from './ticket-types.ts';
import type { TicketTypeUse } from './ticket-types.ts';

const UseType = builder.objectRef<TicketTypeUse>('TicketTypeUse').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    tickets: t.exposeInt('tickets', { description: 'Cancelled ones too.' }),
    cancelled: t.exposeInt('cancelled'),
    codes: t.exposeInt('codes', { description: 'The accreditation codes that give it.' }),
    checkpoints: t.exposeStringList('checkpoints', { description: 'Those that name it.' }),
    hasBadge: t.exposeBoolean('hasBadge'),
    atKiosk: t.exposeBoolean('atKiosk'),
  }),
});

builder.queryField('ticketTypeUses', (t) =>
  t.field({
    type: [UseType],
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => listTicketTypes(hub, viewer, editionId),
  }),
);

builder.mutationFields((t) => ({
  saveTicketType: t.int({
    description: 'Adds a type or, given `id`, renames it. Returns its id.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int({ required: false }), name: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => saveTicketType(hub, viewer, args),
  }),

  removeTicketType: t.boolean({
    description: 'Merges a type into `intoId` or, without it, deletes one that is not in use.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int(), intoId: t.arg.int({ required: false }) },
    resolve: (_root, args, { hub, viewer }) => removeTicketType(hub, viewer, args).then(() => true),
  }),
}));
