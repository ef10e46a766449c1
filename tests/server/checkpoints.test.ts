import { expect, test } from 'vitest';
import { createEvent } from '#server/core/sites/create-event.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { openHub } from '#server/features.ts';
import { emptyLocation, GUESTS, PASSWORD, startHub } from '#support/hub.ts';
import { startStation } from '#support/station.ts';

const DOOR = { name: 'North door', kind: 'door', policy: 'once_a_day' };

async function organiser() {
  const event = await startHub({ guests: GUESTS });
  const { token } = await event.member('admin');
  const ask = (query: string, variables = {}) => event.ask(query, variables, token);
  return {
    event,
    ask,
    save: (input: object, id?: number) =>
      ask(
        'mutation ($id: Int, $input: CheckpointInput!) { id: saveCheckpoint(editionId: 1, id: $id, input: $input) }',
        { id, input: { ...DOOR, ...input } },
      ),
    remove: async (id: number) =>
      (await ask(`mutation { removeCheckpoint(editionId: 1, id: ${id}) }`)).error,
    move: async (id: string, checkpointId: number, name = 'Gate') =>
      (
        await ask(
          `mutation { editStation(editionId: 1, id: "${id}", name: "${name}", checkpointId: ${checkpointId}) }`,
        )
      ).error,
    rules: () => loadEditionRules(event.hub.db, 1),
    stations: async () =>
      (
        await ask(`{ stationWatch(editionId: 1) { stations {
          name state scansPerMinute report { unsent rejected printer version clockOffsetMs } } } }`)
      ).data.stationWatch.stations,
  };
}

test("a station that is moved to a new checkpoint follows its rules, and an edit's", async () => {
  const { event, save, move, rules } = await organiser();
  const desk = await startStation(event);
  const speaker = (await rules()).ticketTypes.find(({ name }) => name === 'Speaker')!.id;
  const { id } = (await save({ ticketTypeIds: [speaker] })).data;
  await move(desk.station.credential.stationId, id);
  await desk.settle();
  expect(desk.station.roster.setup()).toMatchObject({ stationName: 'Gate', checkpointId: id });
  expect((await desk.scan('MARIA-01')).verdict).toBe('wrong-ticket');

  await save({ opensAt: '2100-01-01T09:00:00+01:00' }, id);
  await desk.settle();
  expect(await desk.scan('MARIA-01')).toMatchObject({
    verdict: 'too-early',
    boundary: '2100-01-01T08:00:00.000Z',
  });
});

test('bad settings are refused, and change nothing', async () => {
  const { event, save, rules } = await organiser();
  await event.addSite('Second', 'second.example.com');
  const before = await rules();
  const at = '2027-01-01T09:00:00Z';
  for (const [input, error, id] of [
    [{ name: ' ' }, 'required'],
    [{ name: 'registration' }, 'checkpoint_name_taken'],
    [{ capacity: 0 }, 'invalid_capacity'],
    [{ ticketTypeIds: [] }, 'no_ticket_types'],
    [{ ticketTypeIds: [99] }, 'invalid_input'],
    [{ opensAt: at, closesAt: at }, 'closes_before_opening'],
    [{ opensAt: '2027-01-01T09:00' }, 'invalid_input'],
    [{}, 'last_registration', 1],
    [{}, 'unknown_checkpoint', 2],
  ] as const) {
    expect((await save(input, id)).error).toBe(`error.${error}`);
  }
  expect(await rules()).toEqual(before);
});

test('a checkpoint is removed only with no scans, no stations and another for registration', async () => {
  const { event, save, remove, move, rules } = await organiser();
  expect(await remove(1)).toBe('error.last_registration');
  const { id } = (await save({ kind: 'registration' })).data;
  const desk = await startStation(event);
  await desk.scan('MARIA-01');
  await desk.settle();
  const { stationId } = desk.station.credential;
  await move(stationId, id);
  expect(await remove(1)).toBe('error.checkpoint_has_scans');
  expect(await remove(id)).toBe('error.checkpoint_has_stations');
  await move(stationId, 1);
  expect(await remove(id)).toBeUndefined();
  expect((await rules()).checkpoints).toHaveLength(1);
});

test("the first checkpoint is named in the site's language", async () => {
  const hub = await openHub(await emptyLocation());
  const site = { name: 'Prova', timezone: 'Europe/Rome', adminEmail: 'a@example.com' };
  await createEvent(hub, { ...site, password: PASSWORD, defaultLang: 'it-IT' });
  expect((await loadEditionRules(hub.db, 1)).checkpoints).toMatchObject([{ name: 'Accrediti' }]);
  await hub.close();
});

test('a station reports by itself, and is offline once it falls silent', async () => {
  const { event, stations } = await organiser();
  const desk = await startStation(event);
  await desk.scan('MARIA-01');
  await desk.settle();
  await expect
    .poll(stations)
    .toMatchObject([{ state: 'online', scansPerMinute: 0.1, report: { rejected: 0 } }]);
  await desk.station.close();
  event.advanceClock(11 * 60_000);
  expect(await stations()).toMatchObject([{ state: 'offline', scansPerMinute: 0 }]);
});

test("a revoked station is shut out, and another edition's is out of reach", async () => {
  const { event, ask, move, stations } = await organiser();
  const foreign = await event.pair('desk', (await event.addSite('B', 'b.example.com')).editionId);
  const own = await event.pair('kiosk');
  const revoke = (id: string) => ask(`mutation { revokeStation(editionId: 1, id: "${id}") }`);
  const report = {
    unsent: 3,
    rejected: 1,
    printer: 'paper_out',
    version: '9',
    clockOffsetMs: -4e9,
  };
  const send = () =>
    event.ask(
      'mutation ($report: StationReportInput!) { reportStation(report: $report) }',
      { report },
      own.token,
    );
  expect(await stations()).toMatchObject([{ state: 'never-seen', report: null }]);
  await send();

  expect((await revoke(foreign.stationId)).error).toBe('error.unknown_station');
  expect(await move(foreign.stationId, 1)).toBe('error.unknown_station');
  expect(await move(own.stationId, 2)).toBe('error.unknown_checkpoint');
  await revoke(own.stationId);
  expect(await stations()).toMatchObject([{ state: 'revoked', report }]);
  expect((await send()).error).toBe('error.station_revoked');
});
