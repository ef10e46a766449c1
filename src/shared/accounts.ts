import { z } from 'zod';
import { emailInput, instant, requiredText, rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { ROLES } from './roles.ts';

export const ACCOUNT_LIMITS = {
  codeMin: 6,
  code: 40,
  codesAtOnce: 5000,
  codeUses: 100_000,
  codesPage: 50,
  failedMailPage: 100,
} as const;

export const RECOVERY_LINK_MINUTES = 60;
export const INVITATION_DAYS = 14;

export const DEMO_ACCREDITATION_CODE = 'DEMO-2027';

/** Being a participant comes with a ticket, and is not for an admin to give or take. */
export const STAFF_ROLES = ROLES.filter((role) => role !== 'participant');

/** What the holder of a link must do to use it. */
export const LINK_STEPS = ['confirm', 'choose-password', 'give-password'] as const;
export const LINK_PURPOSES = ['recovery', 'ticket', 'invitation'] as const;
export const CODE_STATES = ['active', 'used-up', 'expired', 'disabled'] as const;

/** In the fragment, which reaches no server's log. */
export const linkPath = (token: string): string => `/claim#token=${token}`;

/** People type a code in any case, with or without its hyphens. */
export const foldCode = (code: string): string => code.toUpperCase().replaceAll(/[\s-]/g, '');

const address = emailInput.toLowerCase();
export const newPassword = z.string().min(1).min(LIMITS.passwordMin).max(LIMITS.password);

export const addressInput = z.object({ email: address });
export const redeemInput = z.object({ accreditationCode: requiredText(ACCOUNT_LIMITS.code) });
export const namesInput = z.object({
  firstName: requiredText(LIMITS.name),
  lastName: requiredText(LIMITS.name),
});
export const signUpInput = z.object({
  ...redeemInput.shape,
  ...namesInput.shape,
  email: address,
  password: newPassword,
});
export const passwordChangeInput = z.object({
  currentPassword: z.string().min(1).max(LIMITS.password),
  newPassword,
});
export const invitationInput = z.object({ email: address, staffRole: z.enum(STAFF_ROLES) });

const between = (max: number, error: `error.${string}`): z.ZodInt =>
  z.int(error).min(1, error).max(max, error);

export const newCodesInput = z
  .object({
    count: between(ACCOUNT_LIMITS.codesAtOnce, 'error.code_count'),
    maxUses: between(ACCOUNT_LIMITS.codeUses, 'error.code_uses'),
    ticketTypeId: rowId.nullish(),
    expiresAt: instant.nullish(),
    accreditationCode: text(ACCOUNT_LIMITS.code)
      .trim()
      .refine(
        (code) =>
          code === '' ||
          (/^[a-z\d][a-z\d-]*$/i.test(code) && foldCode(code).length >= ACCOUNT_LIMITS.codeMin),
        'error.code_shape',
      )
      .nullish(),
  })
  .refine(({ count, accreditationCode }) => !accreditationCode || count === 1, {
    error: 'error.one_chosen_code',
    path: ['count'],
  });
