import { sql, type Selectable } from 'kysely';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { denial, type AccountViewer } from '#server/platform/viewer.ts';
import { dayOf } from '#shared/time.ts';

export type Company = Selectable<Tables['companies']>;

/** An approved company stops recruiting too if its manager's role is taken on the staff page. */
export const IS_RECRUITING = sql<boolean>`companies.status = 'approved' AND EXISTS (
  SELECT 1 FROM roles r WHERE r.account_id = companies.account_id
    AND r.edition_id = companies.edition_id AND r.role = 'company-manager')`;

/** Someone who has left the edition can no longer withdraw, so companies stop seeing them. */
export const IS_PRESENT = sql<boolean>`EXISTS (SELECT 1 FROM roles r
  WHERE r.account_id = candidates.account_id AND r.edition_id = candidates.edition_id)`;

export const todayIn = async ({ db, clock }: Hub, editionId: number): Promise<string> =>
  dayOf(clock(), (await contextOf(db, editionId)).timezone);

export function recruitingCompanyOf(
  db: Db,
  viewer: AccountViewer,
  editionId: number,
): Promise<Company | undefined> {
  const { accountId } = viewer;
  return db
    .selectFrom('companies')
    .selectAll()
    .where((eb) => eb.and({ accountId, editionId }))
    .where(IS_RECRUITING)
    .executeTakeFirst();
}

/** The approved company that the viewer manages. Being an admin is not enough. */
export async function requireCompany(
  db: Db,
  viewer: AccountViewer,
  editionId: number,
): Promise<Company> {
  const company = await recruitingCompanyOf(db, viewer, editionId);
  if (!company) throw denial(viewer);
  return company;
}
