// What a stand's own team sees of it, and what organisers see of them all.
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { isOrganiser, requireStand, requireStandStaff, type StandRef } from './access.ts';
import type { Named } from './parts.ts';
import { passCounts, passesOf, type Pass } from './passes.ts';
import { ticketTypesOf } from './stands.ts';
import { teamsOf, type Teammate } from './team.ts';

export async function ownStands(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<Named[]> {
  const { accountId } = viewer;
  return db
    .selectFrom('standStaff')
    .innerJoin('stands', 'stands.id', 'standStaff.standId')
    .select(['id', 'name'])
    .where((eb) => eb.and({ editionId, accountId }))
    .orderBy('id')
    .execute();
}

export interface StandOffice {
  mayEdit: boolean;
  passQuota: number;
  team: Teammate[];
  passes: Pass[];
}

export async function viewOffice(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
): Promise<StandOffice> {
  const { db } = hub;
  const { editionId, standId } = ref;
  const organises = isOrganiser(viewer, editionId);
  const mayEdit = organises || (await requireStandStaff(db, viewer, editionId, standId)).isManager;
  const { passQuota } = await requireStand(db, ref);
  const team = await teamsOf(hub, editionId, standId);
  return { mayEdit, passQuota, team, passes: await passesOf(db, standId) };
}

export interface StandTerms {
  standId: number;
  passQuota: number;
  passTypeId: number | null;
  passesNamed: number;
  talkIds: number[];
  managers: Teammate[];
}

export interface ExpoSetup {
  terms: StandTerms[];
  ticketTypes: Named[];
  talks: Named[];
}

export async function viewSetup(hub: Hub, editionId: number): Promise<ExpoSetup> {
  const { db } = hub;
  const stands = db.selectFrom('stands').where('editionId', '=', editionId);
  const rows = await stands.select(['id as standId', 'passQuota', 'passTypeId']).execute();
  const links = await stands
    .innerJoin('standTalks', 'standTalks.standId', 'stands.id')
    .select(['standId', 'talkId'])
    .orderBy('talkId')
    .execute();
  const talksBy = Map.groupBy(links, ({ standId }) => standId);
  const teams = Map.groupBy(await teamsOf(hub, editionId), ({ standId }) => standId);
  const named = await passCounts(db, editionId);
  return {
    terms: rows.map((row) => ({
      ...row,
      passesNamed: named.get(row.standId) ?? 0,
      talkIds: talksBy.get(row.standId)?.map(({ talkId }) => talkId) ?? [],
      managers: teams.get(row.standId)?.filter(({ isManager }) => isManager) ?? [],
    })),
    ticketTypes: await ticketTypesOf(db, editionId),
    talks: await db
      .selectFrom('talks')
      .select(['id', 'title as name'])
      .where((eb) => eb.and({ editionId, isBreak: 0 }))
      .orderBy('title')
      .execute(),
  };
}
