import { expect, test } from 'vitest';
import { newRecordId } from '#shared/codes.ts';
import { exportPath } from '#shared/export.ts';
import { PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { PASSWORD, type TestHub } from '#support/hub.ts';
import { startFair } from '#support/leads.ts';
import { badgeOf, type Networker } from '#support/people.ts';
import { configure } from '#support/profiles.ts';

const AT = 'editionId: 1, standId: 1';
const FIELDS = '{ id name email rating note }';
const LIST = `query ($query: String) { standLeads(${AT}, query: $query) { items ${FIELDS} } }`;
const EXPORT = `${exportPath(1, 'leads')}?format=csv&standId=1`;

const leadsOf = async (who: Networker, query?: string) =>
  (await who.ask(LIST, { query })).data.standLeads.items;
const share = (who: Networker, version = '1') =>
  who.ask(`mutation { shareWithStand(${AT}, policyVersion: "${version}") }`);
const withdraw = (who: Networker) => who.ask(`mutation { withdrawFromStand(${AT}) }`);
const sharingOf = async (who: Networker) =>
  (await who.ask(`{ leadSharing(${AT}) { sentAt byScan } }`)).data.leadSharing;
const scan = (who: Networker, code: string, more = {}) =>
  who.ask(`mutation ($input: LeadScan!) { scanLead(${AT}, input: $input) ${FIELDS} }`, {
    input: {
      scanId: newRecordId(),
      readings: [code],
      scannedAt: new Date().toISOString(),
      ...more,
    },
  });
const download = async (event: TestHub, path: string, token?: string) =>
  (await fetch(event.origin + path, { headers: { authorization: `Bearer ${token}` } })).text();

test('sharing is stored with its time and policy version, shown as sent, and can be withdrawn', async () => {
  const { event, manager, ada } = await startFair();
  expect((await share(ada, '0')).error).toBe('error.policy_updated');
  expect((await share(manager)).error).toBe('error.your_own_stand');
  expect((await sharingOf(ada)).sentAt).toBeNull();
  await Promise.all([share(ada), share(ada)]);
  const { sentAt } = await sharingOf(ada);
  expect(await leadsOf(manager)).toMatchObject([{ name: 'Ada Uno', email: ada.email }]);
  expect(await download(event, EXPORT, manager.token)).toContain(`${sentAt},1`);
  await withdraw(ada);
  expect(await leadsOf(manager)).toEqual([]);
  expect((await sharingOf(ada)).sentAt).toBeNull();
  await configure(event, 'editions', { modules: [] });
  expect((await share(ada)).error).toBe('error.module_off');
});

test('details can be withdrawn from a stand while the expo is off', async () => {
  const { event, ada } = await startFair();
  const holders = async () =>
    (await ada.ask('{ standsWithMyDetails(editionId: 1) { name } }')).data.standsWithMyDetails;
  await share(ada);
  await configure(event, 'editions', { modules: [] });
  expect(await holders()).toEqual([{ name: 'Vetrina Labs' }]);
  await withdraw(ada);
  expect(await holders()).toEqual([]);
});

test('a badge gives a lead only with consent, which needs no account', async () => {
  const { event, manager, colleague, ada } = await startFair();
  const silent = await badgeOf(event, 'LI-00002', { sharesDetails: 0, accountId: ada.id });
  expect((await scan(manager, silent)).error).toBe('error.lead_not_shared');
  expect((await scan(manager, 'MARIA-01')).error).toBe('error.not_a_card');
  const badge = await badgeOf(event, 'MARIA-01', { sharesDetails: 1 });
  expect((await scan(manager, badge, { leadNote: 'x'.repeat(51) })).error).toBe('error.too_long');
  expect((await scan(manager, badge, { leadRating: 6 })).error).toBe('error.stars_needed');
  await Promise.all([
    scan(manager, badge, { leadRating: 4 }),
    scan(colleague, badge, { leadNote: 'Wants a quote' }),
  ]);
  await share(ada);
  expect((await scan(manager, silent)).data.scanLead.email).toBe(ada.email);
  expect(await leadsOf(colleague)).toHaveLength(2);
  expect(await leadsOf(manager, 'quote')).toMatchObject([
    { name: 'Maria Rossi', email: 'maria@example.com', rating: 4, note: 'Wants a quote' },
  ]);
});

test('someone scanned before they had an account stays one lead, and no scan undoes their withdrawal', async () => {
  const { event, manager, ada } = await startFair();
  const badge = await badgeOf(event, 'MARIA-01', { sharesDetails: 1 });
  const sent = { scanId: newRecordId(), leadNote: 'Met early' };
  await scan(manager, badge, sent);
  await badgeOf(event, 'MARIA-01', { sharesDetails: 1, accountId: ada.id });
  expect((await sharingOf(ada)).byScan).toBe(true);
  await share(ada);
  expect(await leadsOf(manager)).toMatchObject([{ email: ada.email, note: 'Met early' }]);
  await withdraw(ada);
  expect((await scan(manager, badge, sent)).data.scanLead).toBeNull();
  expect((await scan(manager, badge)).error).toBe('error.lead_withdrawn');
  expect(await leadsOf(manager)).toEqual([]);
  await share(ada);
  expect((await scan(manager, badge)).data.scanLead.name).toBe('Maria Rossi');
});

test('a ticket that passes to someone else makes a new lead', async () => {
  const { event, manager } = await startFair();
  await scan(manager, await badgeOf(event, 'MARIA-01', { sharesDetails: 1 }));
  await event.hub.db
    .updateTable('tickets')
    .set({ firstName: 'Nina', email: 'nina@example.com' })
    .where('code', '=', 'MARIA-01')
    .execute();
  await scan(manager, await badgeOf(event, 'MARIA-01', { sharesDetails: 1 }));
  expect(await leadsOf(manager)).toMatchObject([{ name: 'Nina Rossi' }, { name: 'Maria Rossi' }]);
});

test('neither another stand’s staff nor an admin can read or change a lead', async () => {
  const { event, manager, rival, ada } = await startFair();
  await share(ada);
  const [{ id }] = await leadsOf(manager);
  for (const { token } of [rival, ada, await event.member('admin')]) {
    for (const call of [
      LIST,
      `{ leadCounts(${AT}) { total } }`,
      `mutation { saveLead(${AT}, id: ${id}, leadNote: "x") { email } }`,
      `mutation { deleteLead(${AT}, id: ${id}) }`,
    ])
      expect((await event.ask(call, {}, token)).error).toBe('error.access_denied');
    expect(await download(event, EXPORT, token)).toContain('error.access_denied');
  }
  const own = `editionId: 1, standId: 2, id: ${id}`;
  expect((await rival.ask(`mutation { saveLead(${own}, leadNote: "x") { email } }`)).error).toBe(
    'error.lead_gone',
  );
  await rival.ask(`mutation { deleteLead(${own}) }`);
  expect(await download(event, EXPORT.replace(/1$/, '2'), rival.token)).not.toContain(ada.email);
  expect(await leadsOf(manager)).toMatchObject([{ id, note: '' }]);
});

test('a lead is in its person’s data and goes with their account, but outlives its scanner’s', async () => {
  const { event, manager, colleague, ada } = await startFair();
  await share(ada);
  await scan(colleague, await badgeOf(event, 'MARIA-01', { sharesDetails: 1 }));
  expect(JSON.parse(await download(event, PERSONAL_DATA_PATH, ada.token)).leadsGiven).toMatchObject(
    [{ standId: 1, policyVersion: '1' }],
  );
  await event.hub.db.deleteFrom('standStaff').where('accountId', '=', colleague.id).execute();
  for (const who of [ada, colleague])
    await who.ask(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`);
  expect(await leadsOf(manager)).toMatchObject([{ name: 'Maria Rossi' }]);
  expect(await download(event, EXPORT, manager.token)).not.toContain('Cleo');
});
