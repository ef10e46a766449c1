import { builder } from './platform/graphql/builder.ts';
import './features/accounts/resolvers.ts';
import './features/badges/resolvers.ts';
import './features/check-in/desk-resolvers.ts';
import './features/check-in/station-resolvers.ts';
import './features/checkpoints/resolvers.ts';
import './features/dashboard/resolvers.ts';
import './features/demo/resolvers.ts';
import './features/guest-list/resolvers.ts';
import './features/kiosk/resolvers.ts';
import './features/review/resolvers.ts';
import './features/sites/resolvers.ts';
import './features/stations/admin-resolvers.ts';
import './features/stations/feed-resolvers.ts';
import './features/stations/pairing-resolvers.ts';
import './features/tickets/file-resolvers.ts';
import './features/tickets/resolvers.ts';

export const schema = builder.toSchema();
