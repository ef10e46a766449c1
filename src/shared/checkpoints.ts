import { z } from 'zod';
import { instant, requiredText, rowId } from './inputs.ts';
import { LIMITS } from './limits.ts';
import type { Checkpoint } from './roster.ts';

export const CHECKPOINT_KINDS = [
  'registration',
  'door',
  'room',
  'pick-up',
] as const satisfies Checkpoint['kind'][];

export const POLICIES = [
  'once',
  'once-a-day',
  'after-exit',
  'unlimited',
] as const satisfies Checkpoint['policy'][];

export const policiesFor = (kind: Checkpoint['kind']): readonly Checkpoint['policy'][] =>
  kind === 'pick-up' ? ['once', 'once-a-day'] : POLICIES;

export const CHECKPOINT_LIMITS = { count: 500, capacity: 1_000_000, ticketTypes: 1000 } as const;

const CAPACITY = 'error.invalid_capacity';

export const checkpointInput = z
  .object({
    name: requiredText(LIMITS.name),
    kind: z.enum(CHECKPOINT_KINDS),
    policy: z.enum(POLICIES),
    ticketTypeIds: z
      .array(rowId)
      .min(1, 'error.no_ticket_types')
      .max(CHECKPOINT_LIMITS.ticketTypes)
      .nullable(),
    opensAt: instant.nullable(),
    closesAt: instant.nullable(),
    capacity: z.int(CAPACITY).min(1, CAPACITY).max(CHECKPOINT_LIMITS.capacity, CAPACITY).nullable(),
  })
  .refine(({ kind, policy }) => policiesFor(kind).includes(policy), { path: ['policy'] })
  .refine(({ opensAt, closesAt }) => opensAt === null || closesAt === null || opensAt < closesAt, {
    path: ['closesAt'],
    message: 'error.closes_before_opening',
  });
export type CheckpointInput = z.infer<typeof checkpointInput>;
