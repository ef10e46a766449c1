import type { ExportTable } from '#server/formats/table/write-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';

const COLUMNS = [
  'id',
  'code',
  'at',
  'checkpoint',
  'station',
  'direction',
  'verdict',
  'conflict',
  'undone',
  'name',
  'operator',
  'overrideReason',
];

/** Every scan that got a verdict, oldest first. The code is the one scanned or, after a search, the ticket's. */
export async function exportScans(hub: Hub, editionId: number): Promise<ExportTable> {
  const scans = await hub.db
    .selectFrom('scans')
    .innerJoin('checkpoints', 'checkpoints.id', 'scans.checkpointId')
    .leftJoin('stations', 'stations.id', 'scans.stationId')
    .leftJoin('tickets', 'tickets.id', 'scans.ticketId')
    .leftJoin('accounts', 'accounts.id', 'scans.operatorId')
    .leftJoin('undos', (join) =>
      join.onRef('undos.scanId', '=', 'scans.id').onRef('undos.ticketId', '=', 'scans.ticketId'),
    )
    .select(['scans.id', 'scans.at', 'direction', 'verdict', 'conflict', 'overrideReason'])
    .select([
      'checkpoints.name as checkpoint',
      'stations.name as station',
      'accounts.email as operator',
    ])
    .select(['tickets.firstName', 'tickets.lastName', 'undos.at as undoneAt'])
    .select((eb) => eb.fn.coalesce('scans.code', 'tickets.code').as('code'))
    .where('scans.editionId', '=', editionId)
    .where('verdict', 'is not', null)
    .orderBy('scans.at')
    .orderBy('scans.id')
    .execute();
  return {
    columns: COLUMNS,
    rows: scans.map((scan) => ({
      values: {
        ...scan,
        at: toIso(scan.at),
        conflict: scan.conflict === 1,
        undone: scan.undoneAt !== null,
        name: fullName(scan) || null,
      },
    })),
  };
}
