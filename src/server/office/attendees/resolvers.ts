import './bulk-resolvers.ts';
import './list-resolvers.ts';
import './retention-resolvers.ts';
