import { z } from 'zod';
import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import type { ExportParams } from '#shared/export.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { toIso } from '#shared/time.ts';
import { IS_PRESENT, requireCompany } from './access.ts';
import { requirePost } from './posts.ts';

const paramsSchema = z.object({ postId: z.coerce.number().pipe(rowId).optional() });

/** Those of the viewer's company: for the offer `postId`, or for all of them. */
export async function exportApplicants(
  { db }: Hub,
  editionId: number,
  params: ExportParams,
  viewer: AccountViewer,
): Promise<ExportTable> {
  const company = await requireCompany(db, viewer, editionId);
  const { postId } = parseOrRefuse(paramsSchema, params);
  let query = db
    .selectFrom('jobApplications')
    .innerJoin('jobPosts', 'jobPosts.id', 'jobApplications.postId')
    .innerJoin('candidates', 'candidates.id', 'jobApplications.candidateId')
    .innerJoin('accounts', 'accounts.id', 'candidates.accountId')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(['jobTitle as offer', 'firstName', 'lastName', 'email', 'company', 'role'])
    .select(['city', 'country', 'appliedAt'])
    .where('companyId', '=', company.id)
    .where(IS_PRESENT)
    .orderBy('jobApplications.id');
  if (postId) query = query.where('postId', '=', (await requirePost(db, company, postId)).id);
  const rows = await query.execute();
  return {
    columns: [
      'offer',
      'firstName',
      'lastName',
      'email',
      'company',
      'role',
      'city',
      'country',
      'appliedAt',
    ],
    rows: rows.map((row) => ({ values: { ...row, appliedAt: toIso(row.appliedAt) } })),
  };
}
