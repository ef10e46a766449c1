import { requireMember, requireModule } from '#server/features/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { denial, type Viewer } from '#server/platform/viewer.ts';

/** The viewer's account, if it is on this stand's team. Being an admin is not enough. */
export async function requireStandStaff(
  db: Db,
  viewer: Viewer,
  editionId: number,
  standId: number,
): Promise<{ accountId: number; isManager: boolean }> {
  const accountId = requireMember(viewer, editionId);
  await requireModule(db, editionId, 'EXPO');
  const place = await db
    .selectFrom('standStaff')
    .innerJoin('stands', 'stands.id', 'standStaff.standId')
    .select('isManager')
    .where((eb) => eb.and({ editionId, standId, accountId }))
    .executeTakeFirst();
  if (!place) throw denial(viewer);
  return { accountId, isManager: place.isManager === 1 };
}
