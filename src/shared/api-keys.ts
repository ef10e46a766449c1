import { z } from 'zod';
import { STAFF_ROLES } from './accounts.ts';
import { requiredText } from './inputs.ts';
import { LIMITS } from './limits.ts';

export const API_KEY_LIMITS = { ofEdition: 50, days: 730 } as const;

export const apiKeyInput = z.object({
  name: requiredText(LIMITS.name),
  staffRole: z.enum(STAFF_ROLES),
  days: z.int().min(1).max(API_KEY_LIMITS.days),
});
