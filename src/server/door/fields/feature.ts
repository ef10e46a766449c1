import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';

export const fields: Feature = { resolvers: [resolvers] };
