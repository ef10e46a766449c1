import { notify } from '#server/app/notifications/notify.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { todayIn } from './access.ts';
import { candidacyOf, holdConsents } from './candidacy.ts';
import { isOpen } from './offers.ts';

const APPLICATIONS_ALLOWED = 60;

export async function applyToOffer(hub: Hub, member: Member, postId: number): Promise<void> {
  const { accountId, editionId } = member;
  const today = await todayIn(hub, editionId);
  await spendTry(hub, `applications of ${accountId}`, APPLICATIONS_ALLOWED);
  await hub.db.transaction().execute(async (db) => {
    const offer = await db
      .selectFrom('jobPosts')
      .innerJoin('companies', 'companies.id', 'jobPosts.companyId')
      .select(['jobTitle', 'accountId as managerId'])
      .where('jobPosts.id', '=', postId)
      .where('jobPosts.editionId', '=', editionId)
      .where(isOpen(today))
      .executeTakeFirst();
    if (!offer) throw new Refusal('error.offer_closed');
    if (offer.managerId === accountId) throw new Refusal('error.own_offer');
    const { id: candidateId } = await holdConsents(db, member);
    if ((await candidacyOf(db, member)).cvSize === null) throw new Refusal('error.cv_needed');
    const added = await db
      .insertInto('jobApplications')
      .values({ postId, candidateId, appliedAt: hub.clock() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) throw new Refusal('error.already_applied');
    // It names nobody, since a notice outlives a withdrawal.
    await notify(db, [offer.managerId], {
      editionId,
      modules: ['JOBS'],
      category: 'news',
      tag: `application ${postId} ${candidateId}`,
      path: `/jobs/manager/job_post/${postId}/applicants`,
      write: (t) => ({ title: t('placement.notices.application'), body: offer.jobTitle }),
    });
  });
}

export async function withdrawApplication(
  { db }: Hub,
  member: Member,
  postId: number,
): Promise<void> {
  const own = db
    .selectFrom('candidates')
    .select('id')
    .where((eb) => eb.and({ ...member }));
  await db
    .deleteFrom('jobApplications')
    .where('postId', '=', postId)
    .where('candidateId', 'in', own)
    .execute();
}
