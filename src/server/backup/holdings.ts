import { isHubOwner } from '#server/core/accounts/accounts.ts';
import { watchStations } from '#server/door/roster/stations/admin.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { HubHoldings } from '#shared/backup.ts';
import { Refusal } from '#shared/refusal.ts';

/** What wiping the hub would take away. Only its owner is told. */
export async function holdingsOf(hub: Hub, accountId: number): Promise<HubHoldings> {
  if (!(await isHubOwner(hub.db, accountId))) throw new Refusal('error.access_denied');
  const editions = await hub.db
    .selectFrom('editions')
    .leftJoin('tickets', 'tickets.editionId', 'editions.id')
    .select(({ fn }) => [
      'editions.id',
      'editions.name',
      fn.count<number>('tickets.id').as('tickets'),
    ])
    .groupBy(['editions.id', 'editions.name'])
    .orderBy('editions.id')
    .execute();
  const stations: HubHoldings['stations'] = [];
  for (const edition of editions) {
    for (const { id, name, state, report } of (await watchStations(hub, edition.id)).stations) {
      const unsent = (report?.unsent ?? 0) + (report?.rejected ?? 0);
      if (state !== 'wiped')
        stations.push({ id, name, edition: edition.name, unsent, isSilent: state !== 'online' });
    }
  }
  return { editions, stations };
}
