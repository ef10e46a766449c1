import { z } from 'zod';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { MODULES, SUBMODULES, type Module } from '#shared/site.ts';

/** Each priority has workers of its own, so that no backlog in one holds up another. */
export type Priority = Tables['jobs']['priority'];
export const PRIORITIES: readonly Priority[] = ['urgent', 'normal', 'bulk', 'push'];

/** The switch that governs a job. By default the modules are those of the job's feature. */
export interface Switch {
  editionId?: number;
  modules?: readonly Module[];
}

/** For a payload to name its own switch. */
export const switchSchema = z.object({
  editionId: z.int().optional(),
  modules: z.array(z.enum([...MODULES, ...SUBMODULES])).optional(),
});

export interface JobKind<Payload> {
  /**
   * It is stored, as payloads are, so it never changes. A kind whose name ends in `mail` is listed
   * on the mail page when it fails.
   */
  name: string;
  schema: z.ZodType<Payload>;
  /** By default, the payload itself. With no edition, the job runs whatever is switched off. */
  switchOf?(payload: Payload, db: Db): Promise<Switch | undefined> | Switch;
  /** While it says no, jobs of this kind stay in the queue as they are. */
  isReady?(hub: Hub, priority: Priority): Promise<boolean>;
  /** Throws to be tried again. It is repeated if its hub dies before the end is recorded. */
  run(hub: Hub, payload: Payload): Promise<void>;
}

export type JobKinds = Record<string, JobKind<unknown>>;

/** Fails a job at once, when trying again would not help. */
export class PermanentFailure extends Error {}

/** Puts a job back without counting the attempt, when what stopped it is not about this job. */
export class Postponed extends Error {}
