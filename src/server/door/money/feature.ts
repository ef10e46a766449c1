import type { Feature } from '#server/platform/feature.ts';
import { exportPayments } from './cash-up.ts';
import * as resolvers from './resolvers.ts';

export const money: Feature = {
  resolvers: [resolvers],
  exports: { payments: { role: 'supervise', load: exportPayments } },
};
