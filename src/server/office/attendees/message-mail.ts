import { z } from 'zod';
import { deliver } from '#server/core/mail/deliver.ts';
import { letterheadFor } from '#server/core/mail/letterhead.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { messageSchema } from '#shared/attendees.ts';
import { canReachPeople } from '#server/core/mail/outflow.ts';

const schema = z.object({ editionId: z.int(), taskId: z.int(), ticketId: z.string() });

/** The organiser's own words, as plain text, to the address that the ticket has by now. */
export const messageMailJob: JobKind<z.infer<typeof schema>> = {
  name: 'message-mail',
  isReady: canReachPeople,
  schema,
  async run(hub, { editionId, taskId, ticketId }) {
    const ticket = await hub.db
      .selectFrom('tickets')
      .select('email')
      .where('id', '=', ticketId)
      .executeTakeFirst();
    const task = await hub.db
      .selectFrom('bulkTasks')
      .select('message')
      .where('id', '=', taskId)
      .executeTakeFirst();
    if (!ticket?.email || !task?.message) return;
    const { subject, body } = messageSchema.parse(JSON.parse(task.message));
    const head = await letterheadFor(
      hub.db,
      (await contextOf(hub.db, editionId)).siteId,
      ticket.email,
    );
    await deliver(hub, head, ticket.email, { subject, paragraphs: body.split(/\n\s*\n/) });
  },
};
