import { z } from 'zod';
import { WAYS } from '#shared/admission/verdicts.ts';
import { recordId, requiredText, rowId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { DAY } from '#shared/time.ts';

export const ATTENDANCE_LIMITS = {
  courses: 200,
  periods: 200,
  checkpoints: 100,
  credits: 10_000,
  graceMinutes: 1440,
  correctionsOfTicket: 200,
  page: 50,
  /** In one PDF. */
  certificates: 5000,
} as const;

const instant = z.int().min(0).max(Date.UTC(9999, 0));

const periodSchema = z
  .object({ from: instant, until: instant })
  .refine(({ from, until }) => until > from && until - from <= DAY, 'error.bad_period');
export type Period = z.infer<typeof periodSchema>;

export const CREDIT_BASES = ['course', 'hour'] as const;
/** What a visit with no exit counts: nothing, or the time until its period ends. */
export const MISSING_EXIT_RULES = ['nothing', 'period'] as const;

/** It is stored: add optional fields, and never change one. */
export const courseSchema = z.object({
  name: requiredText(LIMITS.name),
  checkpointIds: z
    .array(rowId)
    .min(1, 'error.course_needs_place')
    .max(ATTENDANCE_LIMITS.checkpoints),
  periods: z.array(periodSchema).min(1, 'error.course_needs_period').max(ATTENDANCE_LIMITS.periods),
  /** The percentage of the periods' time that earns the certificate. */
  threshold: z.number().min(1).max(100),
  /** Taken off the minutes that the threshold asks for. */
  graceMinutes: z.int().min(0).max(ATTENDANCE_LIMITS.graceMinutes),
  credits: z.number().min(0).max(ATTENDANCE_LIMITS.credits),
  creditsPer: z.enum(CREDIT_BASES),
  missingExit: z.enum(MISSING_EXIT_RULES),
});
export type CourseRules = z.infer<typeof courseSchema>;

/** It adds an entry or an exit that was not scanned, or sets aside a scan that should not count. */
export const correctionSchema = z
  .object({
    reason: requiredText(LIMITS.reason),
    scanId: recordId.nullish(),
    checkpointId: rowId.nullish(),
    direction: z.enum(WAYS).nullish(),
    at: instant.nullish(),
  })
  .refine(
    ({ scanId, checkpointId, direction, at }) =>
      Boolean(scanId ?? (checkpointId && direction && at)),
    {
      path: ['at'],
      error: 'error.correction_needs_time',
    },
  );

export const ATTENDANCE_FILTERS = ['all', 'short', 'missing-exit', 'qualified'] as const;
export type AttendanceFilter = (typeof ATTENDANCE_FILTERS)[number];
