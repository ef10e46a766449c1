import { z } from 'zod';
import type { Db } from '#server/platform/database/tables.ts';
import { switchSchema, type JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue, type JobOptions } from '#server/platform/jobs/queue.ts';
import { deliver } from './deliver.ts';
import { letterSchema, type Letter } from './layout.ts';
import { letterheadFor, type Letterhead } from './letterhead.ts';

const schema = switchSchema.extend({ siteId: z.int(), to: z.string(), letter: letterSchema });

export const mailJob: JobKind<z.infer<typeof schema>> = {
  name: 'mail',
  schema,
  async run(hub, { siteId, to, letter }) {
    await deliver(hub, await letterheadFor(hub.db, siteId, to), to, letter);
  },
};

/**
 * Queues a letter, written with the recipient's own `t`. It is stored until it has been sent, so
 * a mail with a one-time link is a kind of job of its own, which makes the link as it sends.
 * With an edition and modules, it is dropped if they are switched off while it waits.
 */
export async function queueMail(
  db: Db,
  address: Omit<z.infer<typeof schema>, 'letter'>,
  write: (head: Letterhead) => Letter,
  options: JobOptions = {},
): Promise<void> {
  const { siteId, to } = address;
  const letter = write(await letterheadFor(db, siteId, to));
  await enqueue(db, mailJob, { ...address, letter }, { about: to, ...options });
}
