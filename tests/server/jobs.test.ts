import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { openHub } from '#server/features.ts';
import { takeJob } from '#server/platform/jobs/lease.ts';
import { cancelJob, countBatch, enqueue, enqueueMany } from '#server/platform/jobs/queue.ts';
import { discardOldJobs, keepWorking, workUntilIdle } from '#server/platform/jobs/workers.ts';
import { DAY, HOUR, MINUTE } from '#shared/time.ts';
import { emptyLocation } from '#support/hub.ts';

const KIND = { name: 'count', schema: z.object({ accountIds: z.array(z.int()) }), async run() {} };
const job = (n: number) => ({ accountIds: [n] });
const many = (count: number) => Array.from({ length: count }, (_, n) => ({ payload: job(n) }));

async function start(work: (n: number) => unknown = () => {}) {
  const location = await emptyLocation();
  const time = { now: Date.now() };
  const ran: number[] = [];
  async function open() {
    const hub = await openHub(location, () => time.now);
    onTestFinished(() => hub.close());
    return hub;
  }
  async function run(_hub: unknown, { accountIds: [n = 0] }: { accountIds: number[] }) {
    ran.push(n);
    await work(n);
  }
  const kinds = { [KIND.name]: { ...KIND, run } };
  const hub = await open();
  async function after(ms: number) {
    time.now += ms;
    await workUntilIdle(hub, kinds);
    return ran.splice(0);
  }
  return { hub, open, kinds, time, ran, after };
}

test('a job goes with its transaction, waits for its time, and yields to its key', async () => {
  const { hub, time, after } = await start();
  const undone = hub.db.transaction().execute(async (db) => {
    await enqueue(db, KIND, job(1));
    throw new Error('undone');
  });
  await expect(undone).rejects.toThrow('undone');
  await enqueue(hub.db, KIND, job(2), { key: 'a', runAt: time.now + MINUTE });
  await enqueue(hub.db, KIND, job(3), { key: 'a', runAt: time.now + HOUR });
  await enqueue(hub.db, KIND, job(4), { key: 'b' });
  await cancelJob(hub.db, 'b');
  expect(await after(MINUTE)).toEqual([]);
  expect(await after(HOUR)).toEqual([3]);
  expect(await after(HOUR)).toEqual([]);
  expect(await hub.db.selectFrom('jobs').select('payload').execute()).toEqual([
    { payload: 'null' },
  ]);
});

test("two hubs run each job once, and take over a dead hub's", async () => {
  const { hub, open, kinds, ran, after } = await start();
  await enqueueMany(hub.db, KIND, many(60), { batch: 'all' });
  await takeJob(hub, kinds, 'bulk');
  const other = await open();
  await Promise.all([workUntilIdle(hub, kinds), workUntilIdle(other, kinds)]);
  expect(ran.splice(0).toSorted((a, b) => a - b)).toEqual([...Array(60).keys()].slice(1));
  expect(await countBatch(hub.db, 'all')).toEqual({ pending: 1, done: 59, failed: 0 });
  expect(await after(2 * MINUTE)).toEqual([0]);
});

test('a failing job backs off, gives up after six attempts, and is kept for a month', async () => {
  const { hub, after } = await start(() => Promise.reject(new Error('no')));
  await enqueue(hub.db, KIND, job(1), { batch: 'b' });
  const runs = [];
  for (const wait of [0, 1000, MINUTE, MINUTE, DAY, DAY, DAY, DAY, DAY])
    runs.push((await after(wait)).length);
  expect(runs).toEqual([1, 0, 1, 0, 1, 1, 1, 1, 0]);
  await discardOldJobs(hub);
  expect(await countBatch(hub.db, 'b')).toEqual({ pending: 0, done: 0, failed: 1 });
  await after(30 * DAY);
  await discardOldJobs(hub);
  expect((await countBatch(hub.db, 'b')).failed).toBe(0);
});

test('an urgent job passes a stuck backlog, and stopping waits only for what has begun', async () => {
  const gate = Promise.withResolvers<void>();
  const { hub, kinds, ran } = await start((n) => n >= 0 && gate.promise);
  await enqueueMany(hub.db, KIND, many(1200), { batch: 'backlog' });
  const stop = keepWorking(hub, kinds);
  await expect.poll(() => ran.length).toBe(3);
  await enqueue(hub.db, KIND, job(-1), { priority: 'urgent' });
  await expect.poll(() => ran).toContain(-1);
  const stopped = stop();
  gate.resolve();
  await stopped;
  expect(await countBatch(hub.db, 'backlog')).toEqual({ pending: 1197, done: 3, failed: 0 });
});
