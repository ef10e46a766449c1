// What an admin does with a company.
import type { Updateable } from 'kysely';
import { getAccount, grantRole, rolesOfAccount } from '#server/core/accounts/accounts.ts';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { accessTopic } from '#server/platform/viewer.ts';
import { rejectionSchema } from '#shared/placement.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { Company } from './access.ts';

interface Seen {
  editionId: number;
  id: number;
  revision: number;
}

async function decide(
  db: Db,
  { editionId, id, revision }: Seen,
  decision: Updateable<Tables['companies']>,
): Promise<Company> {
  const company = await db
    .updateTable('companies')
    .set(decision)
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where((eb) => eb.and({ editionId, id, revision }))
    .returningAll()
    .executeTakeFirst();
  if (!company) throw new Refusal('error.company_changed');
  return company;
}

async function mailDecision(
  db: Db,
  company: Company,
  outcome: 'approved' | 'rejected',
): Promise<void> {
  const { editionId, companyName: name, rejectionReason } = company;
  const { base, siteId, editionName: event } = await contextOf(db, editionId);
  const addresses = new Set([(await getAccount(db, company.accountId)).email]);
  // Anyone can type any address, so it is written to only once an admin has accepted it.
  if (outcome === 'approved') addresses.add(company.managerEmail.toLowerCase());
  for (const to of addresses) {
    await queueMail(db, { siteId, to, editionId, modules: ['JOBS'] }, ({ t }) => ({
      subject: t(`placement.mail.${outcome}.subject`, { name }),
      paragraphs: [t(`placement.mail.${outcome}.text`, { name, event }), rejectionReason].filter(
        Boolean,
      ),
      action: {
        label: t(`placement.mail.${outcome}.action`),
        path: `${base}/jobs/manager`,
      },
    }));
  }
}

export async function approveCompany(hub: Hub, seen: Seen): Promise<void> {
  const { editionId } = seen;
  const { accountId } = await hub.db.transaction().execute(async (db) => {
    const company = await decide(db, seen, { status: 'approved', rejectionReason: '' });
    await grantRole(db, company.accountId, { editionId, role: 'company-manager' });
    await mailDecision(db, company, 'approved');
    return company;
  });
  hub.pubsub.publish(accessTopic(accountId));
}

/** It also withdraws an approval. The offers are kept, out of sight. */
export async function rejectCompany(
  hub: Hub,
  input: Seen & { rejectionReason: string },
): Promise<void> {
  const { editionId } = input;
  const reason = parseOrRefuse(rejectionSchema, input);
  const managerId = await hub.db.transaction().execute(async (db) => {
    const company = await decide(db, input, { status: 'rejected', ...reason });
    const { accountId } = company;
    // With no role left they could not read the reason, or ask again.
    if ((await rolesOfAccount(db, accountId, editionId)).length > 1) {
      await db
        .deleteFrom('roles')
        .where((eb) => eb.and({ accountId, editionId, role: 'company-manager' }))
        .execute();
    }
    await mailDecision(db, company, 'rejected');
    return accountId;
  });
  hub.pubsub.publish(accessTopic(managerId));
}

export interface StandChoice {
  id: number;
  name: string;
}

export function standChoices({ db }: Hub, editionId: number): Promise<StandChoice[]> {
  const stands = db.selectFrom('stands').select(['id', 'name']).where('editionId', '=', editionId);
  return stands.orderBy('name').execute();
}

export async function linkCompanyToStand(
  hub: Hub,
  { editionId, id, standId = null }: { editionId: number; id: number; standId?: number | null },
): Promise<void> {
  const stands = await standChoices(hub, editionId);
  if (standId !== null && !stands.some((stand) => stand.id === standId))
    throw new Refusal('error.company_stand_gone');
  const { numUpdatedRows } = await hub.db
    .updateTable('companies')
    .set({ standId })
    .where((eb) => eb.and({ editionId, id }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal('error.company_changed');
}
