import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { notify } from '#server/app/notifications/notify.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { companySchema, PLACEMENT_LIMITS, type CompanyStatus } from '#shared/placement.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { IS_RECRUITING, type Company } from './access.ts';

const REQUESTS_ALLOWED = 10;

export interface CompanyView extends Company {
  accountEmail: string;
  canPost: number;
}

function readCompanies(
  db: Db,
  which: (eb: ExpressionBuilder<Tables, 'companies'>) => Expression<SqlBool>,
): Promise<CompanyView[]> {
  return db
    .selectFrom('companies')
    .where(which)
    .innerJoin('accounts', 'accounts.id', 'companies.accountId')
    .selectAll('companies')
    .select('email as accountEmail')
    .select(sql<number>`CASE WHEN ${IS_RECRUITING} THEN 1 ELSE 0 END`.as('canPost'))
    .orderBy('companies.id', 'desc')
    .limit(PLACEMENT_LIMITS.page + 1)
    .execute();
}

export async function ownCompany(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<CompanyView | null> {
  const { accountId } = viewer;
  const [company] = await readCompanies(db, (eb) => eb.and({ accountId, editionId }));
  return company ?? null;
}

/** Newest first. */
export async function listCompanies(
  { db }: Hub,
  { editionId, status, after }: { editionId: number; status: CompanyStatus; after?: string | null },
): Promise<Page<CompanyView>> {
  const rows = await readCompanies(db, (eb) =>
    eb.and({ editionId, status }).and('companies.id', '<', idBefore(after)),
  );
  return pageOf(rows, PLACEMENT_LIMITS.page, ({ id }) => String(id));
}

async function tellAdmins(
  db: Db,
  { id, editionId, revision, companyName }: Company,
): Promise<void> {
  const admins = await db
    .selectFrom('roles')
    .select('accountId')
    .where((eb) => eb.and({ editionId, role: 'admin' }))
    .execute();
  const adminIds = admins.map(({ accountId }) => accountId);
  await notify(db, adminIds, {
    editionId,
    modules: ['JOBS'],
    category: 'news',
    tag: `company ${id} ${revision}`,
    path: '/jobs/admin/company',
    write: (t) => ({ title: t('placement.notices.request'), body: companyName }),
  });
}

/** Makes, corrects or resubmits a request. An approved company stays so, and keeps its name. */
export async function requestCompany(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, input, was }: Edited & { editionId: number; input: unknown },
): Promise<void> {
  const { accountId } = viewer;
  const given = parseOrRefuse(companySchema, input);
  await spendTry(hub, `company of ${accountId}`, REQUESTS_ALLOWED);
  const request = {
    status: 'pending',
    rejectionReason: '',
    requestedAt: hub.clock(),
  } as const;
  await hub.db.transaction().execute(async (db) => {
    const before = await db
      .insertInto('companies')
      .values({ ...given, ...request, accountId, editionId })
      .onConflict((conflict) =>
        conflict
          .columns(['accountId', 'editionId'])
          .doUpdateSet((eb) => ({ revision: eb('companies.revision', '+', 1) })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    const details = mergeEdit(before, given, was);
    if (before.status === 'approved' && before.companyName !== details.companyName)
      throw new Refusal('error.company_name_fixed');
    const isNews = before.revision === 1 || before.status === 'rejected';
    await db
      .updateTable('companies')
      .set(isNews ? { ...details, ...request } : details)
      .where('id', '=', before.id)
      .execute();
    if (isNews) await tellAdmins(db, { ...before, ...details });
  });
}
