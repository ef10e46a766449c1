// A person's own consents and choices.
import type { Selectable } from 'kysely';
import { flag } from '#server/platform/database/tables/columns.ts';
import { spendTry } from '#server/platform/tries.ts';
import { writeParticipation } from '#server/app/profiles/rows.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member } from '#server/platform/viewer.ts';
import { PLACEMENT_CONSENTS, type PlacementConsent } from '#shared/placement.ts';
import { Refusal } from '#shared/refusal.ts';

const CHANGES_ALLOWED = 30;

export interface Candidacy {
  accountId: number;
  policyVersion: string;
  /** Null until the consents are given. */
  consentedAt: number | null;
  /** They were given under this version of the policy. */
  isCurrent: boolean;
  findable: boolean;
  availableForWork: boolean;
  cvSize: number | null;
  cvUploadedAt: number | null;
}

const policyVersionOf = async (db: Db, editionId: number): Promise<string> =>
  (await contextOf(db, editionId)).site.policyVersion;

export async function candidacyOf(db: Db, member: Member): Promise<Candidacy> {
  const policyVersion = await policyVersionOf(db, member.editionId);
  const candidate = await db
    .selectFrom('candidates')
    .leftJoin('cvs', 'cvs.candidateId', 'candidates.id')
    .select(['policyVersion', 'consentedAt', 'findable', 'size', 'uploadedAt'])
    .where((eb) => eb.and({ ...member }))
    .executeTakeFirst();
  const participation = await db
    .selectFrom('participations')
    .select('availableForWork')
    .where((eb) => eb.and({ ...member }))
    .executeTakeFirst();
  return {
    accountId: member.accountId,
    policyVersion,
    consentedAt: candidate?.consentedAt ?? null,
    isCurrent: candidate?.policyVersion === policyVersion,
    findable: candidate?.findable === 1,
    availableForWork: participation?.availableForWork === 1,
    cvSize: candidate?.size ?? null,
    cvUploadedAt: candidate?.uploadedAt ?? null,
  };
}

/** In a transaction, the consents then stand until it ends. */
export async function holdConsents(
  db: Db,
  member: Member,
): Promise<Selectable<Tables['candidates']>> {
  const policyVersion = await policyVersionOf(db, member.editionId);
  const candidate = await db
    .updateTable('candidates')
    .set({ policyVersion })
    .where((eb) => eb.and({ ...member, policyVersion }))
    .returningAll()
    .executeTakeFirst();
  if (!candidate) throw new Refusal('error.placement_consents_needed');
  return candidate;
}

async function record(
  { db, clock }: Pick<Hub, 'db' | 'clock'>,
  member: Member,
  kinds: readonly Tables['placementConsents']['kind'][],
  accepted: boolean,
): Promise<void> {
  const policyVersion = await policyVersionOf(db, member.editionId);
  const answer = { ...member, accepted: flag(accepted), policyVersion, at: clock() };
  await db
    .insertInto('placementConsents')
    .values(kinds.map((kind) => ({ ...answer, kind })))
    .execute();
}

export async function giveConsents(
  hub: Hub,
  member: Member,
  { policyVersion, accepted }: { policyVersion: string; accepted: readonly PlacementConsent[] },
): Promise<void> {
  if (!PLACEMENT_CONSENTS.every((kind) => accepted.includes(kind)))
    throw new Refusal('error.placement_consents_needed');
  if (policyVersion !== (await policyVersionOf(hub.db, member.editionId)))
    throw new Refusal('error.policy_updated');
  await spendTry(hub, `placement of ${member.accountId}`, CHANGES_ALLOWED);
  const given = { policyVersion, consentedAt: hub.clock() };
  await hub.db.transaction().execute(async (db) => {
    await db
      .insertInto('candidates')
      .values({ ...member, ...given })
      .onConflict((conflict) => conflict.columns(['accountId', 'editionId']).doUpdateSet(given))
      .execute();
    await record({ ...hub, db }, member, PLACEMENT_CONSENTS, true);
  });
}

/** Deletes the CV and every application. Taking a consent back is never rate limited. */
export function withdrawConsents(hub: Hub, member: Member): Promise<void> {
  return hub.db.transaction().execute(async (db) => {
    const gone = await db
      .deleteFrom('candidates')
      .where((eb) => eb.and({ ...member }))
      .returning('findable')
      .executeTakeFirst();
    if (gone) await record({ ...hub, db }, member, PLACEMENT_CONSENTS, false);
    if (gone?.findable) await record({ ...hub, db }, member, ['findable'], false);
  });
}

export async function saveChoices(
  hub: Hub,
  member: Member,
  { findable, availableForWork }: { findable?: boolean | null; availableForWork?: boolean | null },
): Promise<void> {
  if (findable) await spendTry(hub, `placement of ${member.accountId}`, CHANGES_ALLOWED);
  await hub.db.transaction().execute(async (db) => {
    if (typeof availableForWork === 'boolean')
      await writeParticipation(db, member, { availableForWork: flag(availableForWork) });
    if (typeof findable !== 'boolean') return;
    if (findable) await holdConsents(db, member);
    const { numUpdatedRows } = await db
      .updateTable('candidates')
      .set({ findable: flag(findable) })
      .where((eb) => eb.and({ ...member, findable: flag(!findable) }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) await record({ ...hub, db }, member, ['findable'], findable);
  });
}
