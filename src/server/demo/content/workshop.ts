import { addBooking, saveWorkshop } from '#server/app/workshops/office.ts';
import type { Hub } from '#server/platform/hub.ts';

const [PLACES, WAITING] = [12, 3];

/** Tomorrow's last talk in the workshop room is full, and has a waiting list. */
export async function inventWorkshop(hub: Hub, editionId: number): Promise<void> {
  const { id: talkId } = await hub.db
    .selectFrom('talks')
    .select('id')
    .where('title', '=', 'Migrations nobody notices')
    .executeTakeFirstOrThrow();
  await saveWorkshop(hub, { editionId, talkId, input: { places: PLACES, releaseMinutes: 10 } });
  const tickets = await hub.db
    .selectFrom('tickets')
    .select('id')
    .where((eb) => eb.and({ editionId, status: 'valid' }))
    .where('accountId', 'is', null)
    .orderBy('position', 'desc')
    .limit(PLACES + WAITING)
    .execute();
  for (const { id: ticketId } of tickets) await addBooking(hub, { editionId, talkId, ticketId });
}
