import { z } from 'zod';
import type { StationFacts } from '#shared/readiness.ts';
import { call } from './call.ts';

export const READINESS_CALLS = {
  'readiness.facts': call<StationFacts>()('staff', z.void()),
};
