import { sql, type RawBuilder } from 'kysely';
import { hasNotBlocked } from '#server/app/people/sight.ts';
import { readPdf } from '#server/core/files/store.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { Hub } from '#server/platform/hub.ts';
import { rolesIn, type Member, type AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { IS_PRESENT, recruitingCompanyOf, type Company } from './access.ts';
import { holdConsents } from './candidacy.ts';

const UPLOADS_ALLOWED = 20;

/** A refused file leaves the last one in place. */
export async function uploadCv(
  hub: Hub,
  member: Member,
  body: AsyncIterable<Buffer>,
): Promise<{ size: number }> {
  await holdConsents(hub.db, member);
  await spendTry(hub, `cv of ${member.accountId}`, UPLOADS_ALLOWED);
  const bytes = await readPdf(body);
  await hub.db.transaction().execute(async (db) => {
    // They may have been withdrawn while the file was on its way.
    const { id: candidateId } = await holdConsents(db, member);
    await db.deleteFrom('cvs').where('candidateId', '=', candidateId).execute();
    const cv = { candidateId, size: bytes.length, uploadedAt: hub.clock(), bytes };
    await db.insertInto('cvs').values(cv).execute();
  });
  return { size: bytes.length };
}

export async function deleteCv({ db }: Hub, member: Member): Promise<void> {
  const own = db
    .selectFrom('candidates')
    .select('id')
    .where((eb) => eb.and({ ...member }));
  await db.deleteFrom('cvs').where('candidateId', 'in', own).execute();
}

/** They chose to be found, and have not blocked the company's manager. */
export const isFindableBy = (company: Company): RawBuilder<boolean> => sql`(
  candidates.findable = 1 AND ${hasNotBlocked('candidates.accountId', company.accountId)})`;

const isSharedWith = (company: Company): RawBuilder<boolean> => sql`${IS_PRESENT} AND (
  ${isFindableBy(company)} OR EXISTS (
    SELECT 1 FROM job_applications a JOIN job_posts p ON p.id = a.post_id
    WHERE a.candidate_id = candidates.id AND p.company_id = ${company.id}))`;

/** A CV that is not shared is refused in the same words as one that does not exist. */
export async function readCv({ db }: Hub, viewer: AccountViewer, owner: Member): Promise<Buffer> {
  const { editionId } = owner;
  let query = db
    .selectFrom('candidates')
    .innerJoin('cvs', 'cvs.candidateId', 'candidates.id')
    .select('bytes')
    .where((eb) => eb.and({ ...owner }));
  if (viewer.accountId !== owner.accountId) {
    // Otherwise an admin could approve a company of their own, and read them that way.
    if (rolesIn(viewer, editionId).includes('admin')) throw new Refusal('error.cv_not_for_admins');
    const company = await recruitingCompanyOf(db, viewer, editionId);
    if (!company) throw new Refusal('error.cv_not_shared');
    query = query.where(isSharedWith(company));
  }
  const cv = await query.executeTakeFirst();
  if (!cv) throw new Refusal('error.cv_not_shared');
  return cv.bytes;
}
