import { builder } from './platform/graphql/builder.ts';
import './features/accounts/resolvers.ts';
import './features/badges/resolvers.ts';
import './features/check-in/desk-resolvers.ts';
import './features/check-in/station-resolvers.ts';
import './features/demo/resolvers.ts';
import './features/guest-list/resolvers.ts';
import './features/sites/resolvers.ts';
import './features/stations/resolvers.ts';
import './features/tickets/resolvers.ts';

export const schema = builder.toSchema();
