import { inThread } from '#server/platform/pool.ts';
import type { Task } from './plan-file.ts';

export const planInThread = inThread(import.meta.url, async (task: Task) =>
  (await import('./plan-file.ts')).planFile(task),
);
