import { builder } from '#server/platform/graphql/builder.ts';
import { createPairingCode, pairStation, type Pairing } from './pairing.ts';

const PairingType = builder.objectRef<Pairing>('Pairing').implement({
  fields: (t) => ({
    stationId: t.exposeID('stationId'),
    editionId: t.exposeInt('editionId'),
    kind: t.expose('kind', { type: 'StationKind' }),
    token: t.exposeString('token', { description: "The station's bearer token." }),
  }),
});

builder.mutationFields((t) => ({
  createPairingCode: t.string({
    description: 'A code that pairs one station within ten minutes.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), kind: t.arg({ type: 'StationKind' }) },
    resolve: (_root, { editionId, kind }, { hub, viewer }) =>
      createPairingCode(hub, viewer, editionId, kind),
  }),

  pairStation: t.field({
    type: PairingType,
    authScopes: { anyone: true },
    args: { code: t.arg.string() },
    resolve: (_root, { code }, { hub }) => pairStation(hub, code),
  }),
}));
