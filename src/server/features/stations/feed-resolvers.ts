import { watchRoster } from '#server/features/tickets/changes.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { requireStation } from '#server/platform/viewer.ts';
import { rosterPage, type RosterPage } from './feed.ts';

const RosterPageType = builder.objectRef<RosterPage>('RosterPage').implement({
  fields: (t) => ({
    setup: t.expose('setup', {
      type: 'StationSetup',
      nullable: true,
      description: 'Null if `knownSetup` was its digest.',
    }),
    setupDigest: t.exposeString('setupDigest'),
    tickets: t.expose('tickets', { type: ['RosterTicket'] }),
    hasMore: t.exposeBoolean('hasMore'),
  }),
});

builder.queryField('rosterChanges', (t) =>
  t.field({
    type: RosterPageType,
    description: 'A page of the change feed. Pass the version of the last ticket received, or 0.',
    authScopes: { station: true },
    args: { after: t.arg.int(), knownSetup: t.arg.string({ required: false }) },
    resolve: (_root, { after, knownSetup }, { hub, viewer }) =>
      rosterPage(hub, requireStation(viewer), after, knownSetup),
  }),
);

builder.subscriptionField('rosterChanged', (t) =>
  t.boolean({
    description: 'Fires when tickets or scans may have changed. It carries nothing: ask again.',
    authScopes: { account: true, station: true },
    args: { editionId: t.arg.int() },
    subscribe: (_root, { editionId }, { hub, viewer }) => watchRoster(hub, viewer, editionId),
    resolve: () => true,
  }),
);
