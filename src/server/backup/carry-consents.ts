// A yes that was taken back since the backup does not return. One given since must be given again.
import { deleteLeads, leadsAbout } from '#server/app/leads/stored.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { changeOnHub } from '#server/door/roster/tickets/edit.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { CONSOLE, type Member } from '#server/platform/viewer.ts';
import { addRows } from './carry-access.ts';

const SWITCHES = ['networking', 'availableForWork', 'acceptsMeetings', 'videoChat'] as const;

const keyOf = ({ accountId, editionId }: Member): string => `${accountId} ${editionId}`;
const byMember = <Row extends Member>(rows: Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [keyOf(row), row]));
const idsIn = async (db: Db, table: 'accounts' | 'editions' | 'stands'): Promise<Set<number>> =>
  new Set((await db.selectFrom(table).select('id').execute()).map(({ id }) => id));

/** `former` is the same hub, later on. */
export async function carryConsents(hub: Hub, former: Db): Promise<void> {
  const { db } = hub;
  const [accounts, editions] = [await idsIn(db, 'accounts'), await idsIn(db, 'editions')];
  const isHere = (row: Member): boolean =>
    accounts.has(row.accountId) && editions.has(row.editionId);
  for (const table of ['consents', 'placementConsents', 'networkingBars'] as const)
    await addRows(db, table, (await former.selectFrom(table).selectAll().execute()).filter(isHere));

  const stands = await idsIn(db, 'stands');
  const withdrawals = await former.selectFrom('leadWithdrawals').selectAll().execute();
  const standing = withdrawals.filter((row) => isHere(row) && stands.has(row.standId));
  await addRows(db, 'leadWithdrawals', standing);
  for (const { accountId, standId } of standing)
    await deleteLeads(db, await leadsAbout(db, { accountId, ticketId: null }, standId));

  await carryCandidates(db, former);
  await carrySwitches(db, former);
  for (const editionId of editions) await carrySharing(hub, former, editionId);
}

/** By id, since someone who withdrew and came back had their CV and applications deleted. */
async function carryCandidates(db: Db, former: Db): Promise<void> {
  const rowsIn = (source: Db): Promise<{ id: number; findable: number }[]> =>
    source.selectFrom('candidates').select(['id', 'findable']).execute();
  const later = new Map((await rowsIn(former)).map(({ id, findable }) => [id, findable]));
  for (const { id, findable } of await rowsIn(db)) {
    if (!later.has(id)) await db.deleteFrom('candidates').where('id', '=', id).execute();
    else if (findable && !later.get(id))
      await db.updateTable('candidates').set({ findable: 0 }).where('id', '=', id).execute();
  }
}

async function carrySwitches(db: Db, former: Db): Promise<void> {
  const columns = ['accountId', 'editionId', ...SWITCHES] as const;
  const later = byMember(await former.selectFrom('participations').select(columns).execute());
  for (const own of await db.selectFrom('participations').select(columns).execute()) {
    const { accountId, editionId } = own;
    const off = SWITCHES.filter((name) => own[name] && later.get(keyOf(own))?.[name] === 0);
    if (off.length === 0) continue;
    await db
      .updateTable('participations')
      .set(Object.fromEntries(off.map((name) => [name, 0])))
      .where((eb) => eb.and({ accountId, editionId }))
      .execute();
  }
}

/** As an edit, so that it reaches the stations. */
async function carrySharing(hub: Hub, former: Db, editionId: number): Promise<void> {
  const ticketsIn = (source: Db, sharesDetails: 0 | 1): Promise<{ id: string }[]> =>
    source
      .selectFrom('tickets')
      .select('id')
      .where((eb) => eb.and({ editionId, sharesDetails }))
      .execute();
  const refusing = new Set((await ticketsIn(former, 0)).map(({ id }) => id));
  const withdrawn = (await ticketsIn(hub.db, 1)).filter(({ id }) => refusing.has(id));
  if (withdrawn.length === 0) return;
  await changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    for (const { id: ticketId } of withdrawn) {
      const request = { ticketId, purpose: 'consent', changes: { sharesDetails: false } } as const;
      await changeOnHub(change, rules, request, { hub, viewer: CONSOLE });
    }
  });
}
