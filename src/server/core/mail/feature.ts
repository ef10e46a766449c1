import type { Feature } from '#server/platform/feature.ts';
import { mailJob } from './queue-mail.ts';
import * as resolvers from './resolvers.ts';

export const mail: Feature = {
  resolvers: [resolvers],
  jobs: [mailJob],
};
