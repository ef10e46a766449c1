import { expect, test } from 'vitest';
import { startFair } from '#support/leads.ts';
import type { Networker } from '#support/people.ts';
import { configure } from '#support/profiles.ts';

const AT = 'editionId: 1, standId: 1';
const CLAIM = 'mutation { claimBenefit(editionId: 1, id: 1) { code left } }';
const RELEASE = 'mutation { releaseBenefit(editionId: 1, id: 1) { code left } }';

const save = (who: Networker, more: object, where = AT) =>
  who.ask(`mutation ($input: BenefitInput!) { saveBenefit(${where}, input: $input) }`, {
    input: { benefitTitle: 'Espresso', benefitStock: 2, ...more },
  });
const redeem = (who: Networker, how: string, where = AT) =>
  who.ask(`mutation { redeemClaim(${where}, ${how}) { isFirst claim { name } } }`);

test('the last unit goes to exactly one of many simultaneous claims', async () => {
  const { event, manager, ada } = await startFair();
  await save(manager, {});
  const twice = await Promise.all([ada.ask(CLAIM), ada.ask(CLAIM)]);
  expect(twice[0].data).toEqual(twice[1].data);
  const crowd = [];
  for (let n = 0; n < 20; n += 1) crowd.push(await event.member('participant'));
  const replies = await Promise.all(crowd.map(({ token }) => event.ask(CLAIM, {}, token)));
  expect(replies.filter(({ error }) => !error)).toMatchObject([
    { data: { claimBenefit: { left: 0 } } },
  ]);
  expect(replies.filter(({ error }) => error === 'error.benefit_ran_out')).toHaveLength(19);
  expect((await ada.ask(RELEASE)).data.releaseBenefit).toEqual({ code: null, left: 1 });
});

test('a claim is redeemed once, by its code or from the list, and only at its stand', async () => {
  const { manager, colleague, rival, ada, bo } = await startFair();
  await save(manager, {});
  const scan = `readings: ["${(await ada.ask(CLAIM)).data.claimBenefit.code}"]`;
  await bo.ask(CLAIM);
  expect((await redeem(rival, scan)).error).toBe('error.access_denied');
  for (const how of [scan, 'id: 1', 'readings: ["nonsense"]'])
    expect((await redeem(rival, how, 'editionId: 1, standId: 2')).error).toBe('error.not_a_claim');
  const both = await Promise.all([redeem(manager, scan), redeem(colleague, scan)]);
  expect(both.filter(({ data }) => data.redeemClaim.isFirst)).toHaveLength(1);
  expect((await ada.ask(RELEASE)).error).toBe('error.claim_collected');

  const found = await colleague.ask(`{ benefitClaims(${AT}, query: "due") { items { id } } }`);
  expect(found.data.benefitClaims.items).toHaveLength(1);
  expect((await redeem(colleague, `id: ${found.data.benefitClaims.items[0].id}`)).data).toEqual({
    redeemClaim: { isFirst: true, claim: { name: 'Bo Due' } },
  });
});

test('only the stand’s managers edit a benefit, and never at the cost of a claim', async () => {
  const { event, manager, colleague, rival, ada, bo } = await startFair();
  expect((await save(colleague, {})).error).toBe('error.access_denied');
  expect((await save(manager, { benefitStock: 0 })).error).toBe('error.stock_needed');
  await save(manager, {});
  expect((await save(rival, {}, 'editionId: 1, standId: 2, id: 1')).error).toBe(
    'error.benefit_gone',
  );
  expect((await colleague.ask(CLAIM)).error).toBe('error.your_own_stand');
  await ada.ask(CLAIM);
  await rival.ask(CLAIM);
  const first = `${AT}, id: 1`;
  expect((await save(manager, { benefitStock: 1 }, first)).error).toBe('error.stock_below_claims');
  expect((await manager.ask(`mutation { deleteBenefit(${first}) }`)).error).toBe(
    'error.benefit_has_claims',
  );
  await save(manager, { benefitStock: 5, isOpen: false }, first);
  expect((await bo.ask(CLAIM)).error).toBe('error.benefit_gone');
  const list = '{ benefits(editionId: 1) { items { left redeemed } } }';
  expect((await bo.ask(list)).data.benefits.items).toEqual([]);
  expect((await ada.ask(list)).data.benefits.items).toEqual([{ left: 3, redeemed: null }]);
  await configure(event, 'editions', { modules: ['EXPO'] });
  expect((await ada.ask(list)).error).toBe('error.module_off');
  expect((await redeem(manager, 'id: 1')).error).toBe('error.module_off');
});
