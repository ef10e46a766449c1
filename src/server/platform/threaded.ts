import { Refusal } from '#shared/refusal.ts';
import { inThread } from './in-thread.ts';

const MOST_WAITING = 40;

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** As `inThread`, for work that any attendee can ask for: one task at a time, to spare memory. */
export function threaded<Task, Result>(
  url: string,
  work: (task: Task) => Result | Promise<Result>,
): (task: Task) => Promise<Result> {
  const run = inThread(url, work);
  return async (task) => {
    if (waiting >= MOST_WAITING) throw new Refusal('error.hub_busy');
    waiting += 1;
    const result = queue.then(() => run(task));
    queue = result.catch(() => null).then(() => (waiting -= 1));
    return result;
  };
}
