import { z } from 'zod';
import { newPassword } from '#shared/accounts.ts';

export const NO_PASSWORD = { newPassword: '', confirmPassword: '' };

export const typedTwice = z
  .object({ newPassword, confirmPassword: z.string().min(1) })
  .refine((typed) => typed.newPassword === typed.confirmPassword, {
    error: 'error.passwords_differ',
    path: ['confirmPassword'],
  });
