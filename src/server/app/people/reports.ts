import { notify } from '#server/app/notifications/notify.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { PEOPLE_LIMITS, reportSchema } from '#shared/people.ts';
import type { ReportOutcome, ReportReason } from '#shared/people.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { requireFellow } from './blocks.ts';
import { cardsOf, type PersonCard } from './cards.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';

const REPORTS_ALLOWED = 10;

export interface Report {
  id: number;
  person: PersonCard;
  reporter: PersonCard | null;
  reason: ReportReason;
  details: string;
  quote: string;
  at: number;
  outcome: ReportOutcome | null;
  /** All the reports about this person in the edition. */
  timesReported: number;
}

export interface Bar {
  person: PersonCard;
  at: number;
}

export async function reportPerson(
  hub: Hub,
  viewer: AccountViewer,
  input: Member & { reason: ReportReason; details: string; quote: string },
): Promise<void> {
  const { editionId, accountId } = input;
  const reporterId = await requireFellow(hub.db, viewer, input);
  const given = { ...input, reportDetails: input.details, reportQuote: input.quote };
  const { reason, reportDetails: details, reportQuote: quote } = parseOrRefuse(reportSchema, given);
  await spendTry(hub, `reports by ${reporterId}`, REPORTS_ALLOWED);
  await hub.db.transaction().execute(async (db) => {
    const { id } = await db
      .insertInto('personReports')
      .values({ editionId, accountId, reporterId, reason, details, quote, at: hub.clock() })
      .returning('id')
      .executeTakeFirstOrThrow();
    const admins = await db
      .selectFrom('roles')
      .select('accountId')
      .where((eb) => eb.and({ editionId, role: 'admin' }))
      .execute();
    const adminIds = admins.map((admin) => admin.accountId);
    await notify(db, adminIds, {
      editionId,
      modules: [],
      category: 'chat',
      tag: `report ${id}`,
      path: '/admin/reports',
      write: (t) => ({ title: t('people.reports.notice'), body: t(`people.reasons.${reason}`) }),
    });
  });
}

/** Newest first. */
export async function listReports(
  hub: Hub,
  { editionId, settled, after }: { editionId: number; settled: boolean; after?: string | null },
): Promise<Page<Report>> {
  const rows = await hub.db
    .selectFrom('personReports')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('personReports as others')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('others.accountId', '=', 'personReports.accountId')
        .where('others.editionId', '=', editionId)
        .as('timesReported'),
    )
    .where('editionId', '=', editionId)
    .where('outcome', settled ? 'is not' : 'is', null)
    .where('id', '<', idBefore(after))
    .orderBy('id', 'desc')
    .limit(PEOPLE_LIMITS.page + 1)
    .execute();
  const { items, next } = pageOf(rows, PEOPLE_LIMITS.page, ({ id }) => String(id));
  const ids = items.flatMap(({ accountId, reporterId }) => [accountId, reporterId ?? accountId]);
  const cards = await cardsOf(hub, ids);
  const reports = items.flatMap(({ accountId, reporterId, timesReported, ...report }) => {
    const person = cards.get(accountId);
    const reporter = reporterId === null ? null : (cards.get(reporterId) ?? null);
    return person ? { ...report, person, reporter, timesReported: timesReported ?? 1 } : [];
  });
  return { items: reports, next };
}

export async function dismissReport(
  { db, clock }: Hub,
  { editionId, id }: { editionId: number; id: number },
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('personReports')
    .set({ outcome: 'dismissed', settledAt: clock() })
    .where((eb) => eb.and({ editionId, id }))
    .where('outcome', 'is', null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal('error.report_settled');
}

/** Only someone with an open report. It settles all of theirs. */
export async function barPerson(hub: Hub, member: Member): Promise<void> {
  const at = hub.clock();
  await hub.db.transaction().execute(async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('personReports')
      .set({ outcome: 'barred', settledAt: at })
      .where((eb) => eb.and({ ...member }))
      .where('outcome', 'is', null)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Refusal('error.report_settled');
    await db
      .insertInto('networkingBars')
      .values({ ...member, at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function liftBar({ db }: Hub, member: Member): Promise<void> {
  await db
    .deleteFrom('networkingBars')
    .where((eb) => eb.and({ ...member }))
    .execute();
}

export async function listBars(
  hub: Hub,
  { editionId, after }: { editionId: number; after?: string | null },
): Promise<Page<Bar>> {
  const rows = await hub.db
    .selectFrom('networkingBars')
    .select(['accountId', 'at'])
    .where('editionId', '=', editionId)
    .where('accountId', '<', idBefore(after))
    .orderBy('accountId', 'desc')
    .limit(PEOPLE_LIMITS.page + 1)
    .execute();
  const { items, next } = pageOf(rows, PEOPLE_LIMITS.page, ({ accountId }) => String(accountId));
  const ids = items.map(({ accountId }) => accountId);
  const cards = await cardsOf(hub, ids);
  const bars = items.flatMap(({ accountId, at }) => {
    const person = cards.get(accountId);
    return person ? { person, at } : [];
  });
  return { items: bars, next };
}
