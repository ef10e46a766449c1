import { atHubDesk } from '#server/door/roster/check-in/hub-desk.ts';
import { changeSetup } from '#server/door/roster/checkpoints/checkpoints.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { rolesIn, type Viewer } from '#server/platform/viewer.ts';
import { toPay } from '#shared/paying.ts';
import { paymentRequestSchema, receiptNumber } from '#shared/payments.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

/** Browsers share a series. A restore starts another, since it may have lost numbers that were given. */
async function nextNumber(db: Db, editionId: number): Promise<string> {
  const restores = await db
    .selectFrom('hubSettings')
    .select('value')
    .where('name', '=', 'restores')
    .executeTakeFirst();
  const last = (JSON.parse(restores?.value ?? '[]') as { id: string }[]).at(-1);
  const series = `W${editionId}${last ? `R${last.id.slice(0, 5).toUpperCase()}` : ''}`;
  const { count } = await db
    .selectFrom('payments')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('editionId', '=', editionId)
    .where('number', 'like', `${series}-%`)
    .executeTakeFirstOrThrow();
  return receiptNumber(series, count + 1);
}

export function payInBrowser(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: unknown,
): Promise<void> {
  const request = parseOrRefuse(paymentRequestSchema, input);
  return atHubDesk(hub, viewer, editionId, async ({ db, acting, ticket, perform }) => {
    const number = await nextNumber(db, editionId);
    await perform(
      toPay(
        acting,
        rolesIn(viewer, editionId),
        await ticket(request.ticketId),
        request,
        () => number,
      ),
    );
  });
}

export function setCurrency(hub: Hub, editionId: number, currency: string): Promise<void> {
  return changeSetup(hub, editionId, async (db) => {
    const taken = db.selectFrom('payments').select('id').where('editionId', '=', editionId);
    if (await taken.limit(1).executeTakeFirst()) throw new Refusal('error.currency_in_use');
    await db.updateTable('editions').set({ currency }).where('id', '=', editionId).execute();
  });
}
