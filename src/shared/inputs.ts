import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { isTimeZone } from './time.ts';

/** Text from outside. PostgreSQL cannot store NUL, so no engine is given one. */
export const text = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .refine((value) => !value.includes('\0'));

export const requiredText = (max: number): z.ZodString => text(max).trim().min(1);

/** The id that a station or a browser gives to a ticket, a scan or an operation. */
export const recordId = z.string().regex(/^[\w-]{8,64}$/);

/** The id of a row that the hub numbers. */
export const rowId = z.int32().positive();

/** Milliseconds since 1970, within what a date can be. */
export const instant = z.int().min(0).max(253_402_300_799_000);

export const looksLikeEmail = (value: string): boolean =>
  value.length <= LIMITS.email && /^[^\s@]+@[^\s@]+\.[^\s@.]+$/.test(value);

export const emailInput = requiredText(LIMITS.email).refine(looksLikeEmail, 'error.invalid_email');

export const signInInput = z.object({
  email: requiredText(LIMITS.email),
  password: z.string().min(1).max(LIMITS.password),
});

export const newEventInput = z.object({
  name: requiredText(LIMITS.name),
  timezone: requiredText(LIMITS.name).refine(isTimeZone, 'error.unknown_time_zone'),
  adminEmail: emailInput,
  defaultLang: text(LIMITS.name).optional(),
  password: z.string().min(LIMITS.passwordMin).max(LIMITS.password),
});
export type NewEvent = z.infer<typeof newEventInput>;
