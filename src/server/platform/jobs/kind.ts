import type { z } from 'zod';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';

/** Each priority has workers of its own, so that no backlog in one holds up another. */
export type Priority = Tables['jobs']['priority'];
export const PRIORITIES: readonly Priority[] = ['urgent', 'normal', 'bulk', 'push'];

export interface JobKind<Payload> {
  schema: z.ZodType<Payload>;
  /** Throws to be tried again. It is repeated if its hub dies before the end is recorded. */
  run(hub: Hub, payload: Payload): Promise<void>;
}

export type JobKinds = Record<string, JobKind<unknown>>;

/** Fails a job at once, when trying again would not help. */
export class PermanentFailure extends Error {}
