// What was erased or taken back stays so when an older backup is restored.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withdrawFromStand } from '#server/app/leads/sharing.ts';
import { withdrawConsents } from '#server/app/placement/candidacy.ts';
import { backUp } from '#server/backup/back-up.ts';
import { recordErasure } from '#server/core/erasure/erasures.ts';
import { prepareDemo } from '#server/demo/demo-event.ts';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { openHub } from '#server/features.ts';
import { runDueJobs } from '#server/jobs.ts';
import { eraseAccount } from '#server/platform/kept-data.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { restore } from '#server/restore.ts';
import { HOUR } from '#shared/time.ts';
import { scratchFolder } from '#support/folders.ts';
import { emptyLocation, PASSWORD, startHub } from '#support/hub.ts';
import { tracesIn } from '#support/traces.ts';

const guest = (name: string) => `Name,Email\nAda ${name},${name.toLowerCase()}@example.com\n`;

test.for(['readable', 'ruined'])(
  'an anonymised edition, a deleted site and a deleted account stay erased, over a %s database',
  async (state, { skip }) => {
    const event = await startHub({ guests: guest('Quillfeather') });
    const { dataFolder, databaseUrl } = event.location;
    skip(state === 'ruined' && Boolean(databaseUrl));
    const second = await event.addSite('Second', 'second.example.com');
    await event.importFile(guest('Marshwillow'), {}, second.editionId);
    await event.importFile(
      guest('Bystander'),
      {},
      (await event.addSite('Third', 'third.example.com')).editionId,
    );
    const [owner, leaver] = [await event.member('admin'), await event.member('desk-staff', 3)];
    await event.hub.db
      .updateTable('accounts')
      .set({ isOwner: 1 })
      .where('id', '=', owner.id)
      .execute();
    const putBack = await event.saveBackup();

    await recordErasure(event.hub, event.hub.db, { what: 'account', target: leaver.id });
    await eraseAccount(event.hub.features, event.hub.db, leaver.id);
    for (const call of ['deleteSite(id: 2, name: "Second"', 'anonymiseEdition(name: "Test Conf"']) {
      const mutation = `mutation { ${call}, editionId: 1, password: "${PASSWORD}") }`;
      expect((await event.ask(mutation, {}, owner.token)).error).toBeUndefined();
    }
    await runDueJobs(event.hub);
    const { report } = await putBack('in-place', () => {
      if (state === 'ruined') writeFileSync(join(dataFolder, 'hub.db'), 'ruined '.repeat(100));
    });

    expect(report).toMatchObject({ erasures: 2, deletedAccounts: 1, tickets: 0 });
    const { db } = event.hub;
    const { token } = await event.member('admin');
    expect((await event.ask('{ restoreAwaitsCheck(editionId: 1) }', {}, token)).data).toEqual({
      restoreAwaitsCheck: true,
    });
    expect(
      await db.selectFrom('tickets').select('lastName').where('email', 'is not', null).execute(),
    ).toEqual([{ lastName: 'Bystander' }]);
    expect(tracesIn(dataFolder, ['Quillfeather', 'Marshwillow', leaver.email])).toEqual([]);
    const edition = db.selectFrom('editions').select('anonymisedAt').where('id', '=', 1);
    expect(await edition.executeTakeFirst()).toEqual({ anonymisedAt: expect.any(Number) });
  },
);

test('consents that were taken back since the backup stay taken back', async () => {
  const location = await emptyLocation();
  let hub = await openHub(location);
  onTestFinished(() => hub.close());
  await prepareDemo(hub);
  const all = (table: 'leads' | 'candidates' | 'consents' | 'participations' | 'tickets') =>
    hub.db.selectFrom(table).selectAll().execute();
  const lead = (await all('leads')).find(({ accountId }) => accountId)!;
  const { id: _own, ...candidate } = (await all('candidates'))[0]!;
  await hub.db
    .insertInto('candidates')
    .values({ ...candidate, accountId: 1 })
    .execute();
  const [leaving, hiding] = await all('candidates');
  const sharing = (await all('tickets'))[0]!;
  await editTicket(hub, CONSOLE, 1, { ticketId: sharing.id, sharesDetails: true });
  const { id: _id, ...given } = (await all('consents'))[0]!;
  await hub.db.updateTable('candidates').set({ findable: 1 }).execute();
  const file = join(scratchFolder(), 'event.foyer-backup');
  await backUp(hub, file, Date.now() - HOUR);

  const { accountId, editionId, standId } = lead;
  const roles = [{ editionId, role: 'participant' }];
  await withdrawFromStand(hub, { kind: 'account', accountId, roles } as never, {
    editionId,
    standId,
  });
  await withdrawConsents(hub, { accountId: leaving!.accountId, editionId });
  await hub.db
    .updateTable('candidates')
    .set({ findable: 0 })
    .where('id', '=', hiding!.id)
    .execute();
  await hub.db.updateTable('participations').set({ networking: 0, videoChat: 0 }).execute();
  await hub.db
    .insertInto('consents')
    .values({ ...given, kind: 'third-party', accepted: 0 })
    .execute();
  await editTicket(hub, CONSOLE, editionId, { ticketId: sharing.id, sharesDetails: false });
  const state = async () => ({
    leads: await all('leads'),
    candidates: await all('candidates'),
    consents: await all('consents'),
    participations: await all('participations'),
    withdrawals: await hub.db.selectFrom('leadWithdrawals').selectAll().execute(),
    answers: await hub.db.selectFrom('placementConsents').selectAll().execute(),
    sharing: (await all('tickets')).flatMap(({ id, sharesDetails }) => (sharesDetails ? id : [])),
  });
  const asSets = (tables: Record<string, unknown[]>) =>
    Object.entries(tables).map(([name, rows]) => [name, new Set(rows)]);
  const before = await state();
  await hub.close();
  await restore(location, file, Date.now());
  hub = await openHub(location);
  expect(asSets(await state())).toEqual(asSets(before));
});
