import './alert-resolvers.ts';
import './option-resolvers.ts';
