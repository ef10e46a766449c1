import type { Db } from '#server/platform/database/tables.ts';
import { badgeTemplateSchema } from '#shared/badge/template.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Checkpoint, StationSetup } from '#shared/roster.ts';

/** What it takes to admit people to an edition and to draw their badges. */
export type EditionRules = Omit<StationSetup, 'stationName' | 'checkpointId'>;

/** The edition with this id or, given none, the first site's current one. */
export async function resolveEditionId(db: Db, editionId: number | undefined): Promise<number> {
  if (editionId !== undefined) {
    const named = await db
      .selectFrom('editions')
      .select('id')
      .where('id', '=', editionId)
      .execute();
    if (named.length === 0) throw new Refusal('error.unknown_edition', { id: editionId });
    return editionId;
  }
  const first = await db
    .selectFrom('containers')
    .select('currentEditionId')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!first?.currentEditionId) throw new Refusal('error.no_event');
  return first.currentEditionId;
}

export async function loadEditionRules(db: Db, editionId: number): Promise<EditionRules> {
  const edition = await db
    .selectFrom('editions')
    .innerJoin('containers', 'containers.id', 'editions.containerId')
    .innerJoin('sites', 'sites.id', 'containers.siteId')
    .innerJoin('badgeTemplates', 'badgeTemplates.editionId', 'editions.id')
    .select(['editions.name', 'badgeKey', 'timezone', 'template'])
    .where('editions.id', '=', editionId)
    .orderBy('badgeTemplates.id')
    .limit(1)
    .executeTakeFirstOrThrow();
  const checkpoints = await db
    .selectFrom('checkpoints')
    .select(['id', 'name', 'kind', 'policy', 'ticketTypeIds', 'opensAt', 'closesAt'])
    .where('editionId', '=', editionId)
    .orderBy('id')
    .execute();
  return {
    editionId,
    eventName: edition.name,
    timezone: edition.timezone,
    badgeKey: edition.badgeKey,
    template: badgeTemplateSchema.parse(JSON.parse(edition.template)),
    checkpoints: checkpoints.map((row) => ({
      ...row,
      ticketTypeIds:
        row.ticketTypeIds === null ? null : (JSON.parse(row.ticketTypeIds) as number[]),
    })),
  };
}

/** Where a desk works unless it is told otherwise. */
export function registrationCheckpoint({ checkpoints }: EditionRules): Checkpoint {
  const checkpoint = checkpoints.find(({ kind }) => kind === 'registration');
  if (!checkpoint) throw new Refusal('error.unknown_checkpoint');
  return checkpoint;
}
