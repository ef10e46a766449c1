import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';

export const search: Feature = { resolvers: [resolvers] };
