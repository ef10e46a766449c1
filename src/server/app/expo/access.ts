import type { Selectable } from 'kysely';
import { changeRoster, type RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { Hub } from '#server/platform/hub.ts';
import { Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { denial, rolesIn, type Viewer, type AccountViewer } from '#server/platform/viewer.ts';

export type Stand = Selectable<Tables['stands']>;

export interface StandRef {
  editionId: number;
  standId: number;
}

/** The viewer's account, if it is on this stand's team. Being an admin is not enough. */
export async function requireStandStaff(
  db: Db,
  viewer: AccountViewer,
  editionId: number,
  standId: number,
): Promise<{ accountId: number; isManager: boolean }> {
  const { accountId } = viewer;
  const place = await db
    .selectFrom('standStaff')
    .innerJoin('stands', 'stands.id', 'standStaff.standId')
    .select('isManager')
    .where((eb) => eb.and({ editionId, standId, accountId }))
    .executeTakeFirst();
  if (!place) throw denial(viewer);
  return { accountId, isManager: place.isManager === 1 };
}

export async function requireStand(db: Db, { editionId, standId: id }: StandRef): Promise<Stand> {
  const stand = await db
    .selectFrom('stands')
    .selectAll()
    .where((eb) => eb.and({ editionId, id }))
    .executeTakeFirst();
  if (!stand) throw new Refusal('error.stand_gone');
  return stand;
}

export const isOrganiser = (viewer: Viewer, editionId: number): boolean =>
  can(rolesIn(viewer, editionId), 'organise');

/** A stand that the viewer manages, or any stand for an organiser. */
export async function requireOwnStand(
  db: Db,
  viewer: AccountViewer,
  ref: StandRef,
): Promise<Stand> {
  const { editionId, standId } = ref;
  if (
    !isOrganiser(viewer, editionId) &&
    !(await requireStandStaff(db, viewer, editionId, standId)).isManager
  )
    throw denial(viewer);
  return requireStand(db, ref);
}

/** Under the edition's lock, so that limits hold however many change the stand at once. */
export async function changeStand<T>(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
  work: (change: RosterChange, stand: Stand) => Promise<T>,
): Promise<T> {
  return changeRoster(hub, ref.editionId, async (change) =>
    work(change, await requireOwnStand(change.db, viewer, ref)),
  );
}

export async function changeExpo<T>(
  hub: Hub,
  editionId: number,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  return changeRoster(hub, editionId, ({ db }) => work(db));
}
