import type { DraftOf } from '#shared/operations.ts';
import type { UploadScope } from './upload-scope.ts';

/** Money that changed hands is kept whatever became of the ticket, even if two desks both took it. */
export async function applyPayment(
  { change, rules: { editionId }, station: { stationId } }: UploadScope,
  payment: DraftOf<'pay'>,
): Promise<void> {
  const { id, ticketId, operatorId, number, amount, method, correctsId, reason, rehearsalId, at } =
    payment;
  const added = await change.db
    .insertInto('payments')
    .values({
      id,
      editionId,
      ticketId,
      stationId,
      operatorId,
      number,
      amount,
      method,
      correctsId,
      reason,
      confirms: payment.confirms ? 1 : 0,
      rehearsalId,
      at,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added) await change.touch(ticketId);
}
