import { z } from 'zod';
import { looksLikeEmail, requiredText, rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { MINUTE, SECOND } from './time.ts';

export const KIOSK_LIMITS = {
  policyText: 20_000,
  timeoutSeconds: { min: 15, max: 300, usual: 45 },
  pinDigits: { min: 6, max: 12 },
  /** A ticket that has had this many badges gets no more from a kiosk. */
  badges: 3,
  /** How many can register, at least, at a kiosk that is cut off. */
  blanks: 200,
  /** How long the last screen of a visit stays up. */
  farewell: 8 * SECOND,
  /** How long the staff screen stays open with nobody touching it. */
  staffIdle: 2 * MINUTE,
  /** Alerts in one report, and kept for one kiosk. */
  alerts: 20,
  /** After this long the visitor whom an alert is about has gone. */
  alertLife: 10 * MINUTE,
} as const;

/** Either may be empty, and the other is then shown in its place. */
const policyTextsSchema = z.object({
  english: text(KIOSK_LIMITS.policyText).trim(),
  italian: text(KIOSK_LIMITS.policyText).trim(),
});
export type PolicyTexts = z.infer<typeof policyTextsSchema>;

/** What an edition's kiosks offer. A stored format: add fields with defaults. */
export const kioskOptionsSchema = z.object({
  /** A visitor may find their ticket by email and surname. */
  lookup: z.boolean().default(false),
  /** The organiser has accepted that an email and a surname prove less than a ticket. */
  lookupRiskAccepted: z.boolean().default(false),
  /** A visitor sees the badge's text before it prints, and may correct it. */
  confirmBadge: z.boolean().default(false),
  /** A visitor who registers themself gets a ticket of this type and status. Null offers no such thing. */
  selfRegistration: z
    .object({ ticketTypeId: z.number().nullable(), status: z.enum(['valid', 'pending']) })
    .nullable()
    .default(null),
  /** What a visitor must accept before coming in. */
  policy: policyTextsSchema.extend({ version: z.number() }).nullable().default(null),
  /** A visitor is asked whether exhibitors may have their details. */
  askSharing: z.boolean().default(false),
  printOnly: z.boolean().default(false),
  /** A visitor who shows a ticket that has a badge may replace that badge. */
  reprint: z.boolean().default(false),
  timeoutSeconds: z.number().default(KIOSK_LIMITS.timeoutSeconds.usual),
  /** In the format of a password's hash. */
  pinHash: z.string().nullable().default(null),
});
export type KioskOptions = z.infer<typeof kioskOptionsSchema>;

/** What an admin chooses. The hub numbers the policy, and the PIN is set apart. */
export const kioskChoicesInput = z
  .object({
    lookup: z.boolean(),
    lookupRiskAccepted: z.boolean(),
    confirmBadge: z.boolean(),
    selfRegistration: z
      .object({
        ticketTypeId: rowId.nullable().default(null),
        status: z.enum(['valid', 'pending']),
      })
      .nullable()
      .default(null),
    policy: policyTextsSchema
      .refine(({ english, italian }) => english !== '' || italian !== '', {
        path: ['english'],
        message: 'error.policy_empty',
      })
      .nullable()
      .default(null),
    askSharing: z.boolean(),
    printOnly: z.boolean(),
    reprint: z.boolean(),
    timeoutSeconds: z
      .int('error.kiosk_timeout')
      .min(KIOSK_LIMITS.timeoutSeconds.min, 'error.kiosk_timeout')
      .max(KIOSK_LIMITS.timeoutSeconds.max, 'error.kiosk_timeout'),
  })
  .refine(({ lookup, lookupRiskAccepted }) => !lookup || lookupRiskAccepted, {
    path: ['lookupRiskAccepted'],
    message: 'error.lookup_risk',
  });

export const pinInput = z
  .string()
  .regex(
    new RegExp(`^\\d{${KIOSK_LIMITS.pinDigits.min},${KIOSK_LIMITS.pinDigits.max}}$`),
    'error.pin_digits',
  );

const email = requiredText(LIMITS.email).refine(looksLikeEmail, 'error.invalid_email');

export const lookupInput = z.object({ email, lastName: requiredText(LIMITS.name) });
export type Lookup = z.infer<typeof lookupInput>;

/** Some people have one name only. */
export const badgeTextInput = z.object({
  firstName: requiredText(LIMITS.name),
  lastName: text(LIMITS.name).trim(),
  company: text(LIMITS.name).trim(),
  role: text(LIMITS.name).trim(),
});
export type BadgeText = z.infer<typeof badgeTextInput>;

export const registrationInput = badgeTextInput.extend({ email });
export type Registration = z.infer<typeof registrationInput>;
