// What the screen of a desk in a browser shows.
import { sql } from 'kysely';
import { loadEditionRules, registrationCheckpoint } from '#server/core/sites/editions.ts';
import { findByCodes } from '#server/door/roster/tickets/roster.ts';
import type { Hub } from '#server/platform/hub.ts';
import { type Viewer } from '#server/platform/viewer.ts';
import { isCounted, readingsSchema, toDeskSetup, toRecentScan } from '#shared/desk.ts';
import type { Attendance, DeskSetup, RecentScan } from '#shared/desk.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { deskOperator } from './browser-desk.ts';
import { occupancyOf, standingScans } from './presence.ts';

export async function deskSetup(hub: Hub, editionId: number): Promise<DeskSetup> {
  const rules = await loadEditionRules(hub.db, editionId);
  const counted = rules.checkpoints.filter(isCounted);
  const occupancy = await occupancyOf(hub.db, { ...rules, checkpoints: counted }, hub.clock());
  return toDeskSetup(
    { ...rules, checkpointId: registrationCheckpoint(rules).id },
    (id) => occupancy.get(id) ?? 0,
  );
}

export async function knowsCode(hub: Hub, editionId: number, readings: string[]): Promise<boolean> {
  const candidates = candidateCodes(parseOrRefuse(readingsSchema, readings));
  return (
    (await findByCodes(hub.db, await loadEditionRules(hub.db, editionId), candidates)) !== null
  );
}

/** The viewer's own, newest first. */
export async function recentScans(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<RecentScan[]> {
  const operator = deskOperator(viewer, editionId);
  const rows = await hub.db
    .selectFrom('scans')
    .leftJoin('tickets', 'tickets.id', 'scans.ticketId')
    .leftJoin('undos', (join) =>
      join.onRef('undos.scanId', '=', 'scans.id').onRef('undos.ticketId', '=', 'scans.ticketId'),
    )
    .select(['scans.id as scanId', 'scans.at', 'verdict', 'scans.ticketId', 'scans.operatorId'])
    .select(['firstName', 'lastName', 'undos.at as undoneAt'])
    .where('scans.editionId', '=', editionId)
    .where('scans.operatorId', '=', operator.id)
    .orderBy('scans.at', 'desc')
    .limit(LIMITS.recentScans)
    .execute();
  return rows.flatMap(({ verdict, ...row }) => {
    const name = row.ticketId === null ? null : fullName(row);
    return verdict
      ? [
          toRecentScan(
            { ...row, verdict, name, undone: row.undoneAt !== null },
            operator,
            hub.clock(),
          ),
        ]
      : [];
  });
}

export async function attendance(hub: Hub, editionId: number): Promise<Attendance> {
  const entries = standingScans(hub.db)
    .select('scans.id')
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const { expected } = await hub.db
    .selectFrom('tickets')
    .select((eb) => eb.fn.countAll<number>().as('expected'))
    .where('editionId', '=', editionId)
    .where((eb) => eb.or([eb('status', '=', 'valid'), eb.exists(entries)]))
    .executeTakeFirstOrThrow();
  const { checkedIn } = await standingScans(hub.db)
    .select((eb) => eb.fn.count<number>('ticketId').distinct().as('checkedIn'))
    .where('editionId', '=', editionId)
    .executeTakeFirstOrThrow();
  return { expected, checkedIn };
}
