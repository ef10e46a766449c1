import { expect, test } from 'vitest';
import { startKiosk } from '#main/station/kiosk.ts';
import { kioskAlerts, reportFromKiosk } from '#server/door/kiosk/alerts.ts';
import { setUpDemoKiosk } from '#server/demo/content/kiosk.ts';
import { kioskSettings, saveKioskOptions, setKioskPin } from '#server/door/kiosk/options.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { newRecordId } from '#shared/codes.ts';
import { KIOSK_LIMITS, kioskOptionsSchema } from '#shared/kiosk.ts';
import { liveBadge } from '#shared/roster.ts';
import { MINUTE } from '#shared/time.ts';
import { GUESTS, PASSWORD, startHub } from '#support/hub.ts';
import { startStation } from '#support/station.ts';

const LOOKUP = { lookup: true, lookupRiskAccepted: true };
const POLICY = { english: 'Be kind.', italian: '' };
const MARIA = { email: 'maria@example.com', lastName: 'Rossi' };
const ADA = {
  firstName: 'Ada',
  lastName: 'Nuova',
  email: 'ada@example.com',
  company: '',
  role: '',
};

async function setUp(options = {}, guests = GUESTS) {
  const event = await startHub({ guests });
  const { hub, editionId } = event;
  const choose = (choices: object) =>
    saveKioskOptions(hub, editionId, { ...kioskOptionsSchema.parse({}), ...choices });
  await choose(options);
  const rig = await startStation(event, { kind: 'kiosk' });
  await rig.settle();
  let kiosk = startKiosk(rig.station, () => false);
  return {
    event,
    rig,
    choose,
    kiosk: () => kiosk,
    visits: kiosk.visits,
    alerts: () => kioskAlerts(hub, editionId),
    ticket: (code: string) => rig.station.roster.identify([code])!.ticket,
    scan(code: string) {
      rig.station.repeats.forget();
      return kiosk.visits.scan([code]);
    },
    async restart() {
      await rig.restart();
      kiosk = startKiosk(rig.station, () => false);
    },
  };
}

test('lookup needs the organiser to accept its risk, and other bad options change nothing', async () => {
  const { event, choose, visits } = await setUp();
  await expect(choose({ lookup: true })).rejects.toThrow('error.lookup_risk');
  await expect(choose({ timeoutSeconds: 5 })).rejects.toThrow('error.kiosk_timeout');
  await expect(choose({ policy: { english: ' ', italian: '' } })).rejects.toThrow('policy_empty');
  await expect(
    choose({ ...LOOKUP, selfRegistration: { ticketTypeId: 999, status: 'valid' } }),
  ).rejects.toThrow('error.invalid_input');
  await expect(setKioskPin(event.hub, 1, '1234')).rejects.toThrow('error.pin_digits');
  expect(await kioskSettings(event.hub, 1)).toMatchObject({
    lookup: false,
    hasPin: false,
  });
  await expect(visits.lookUp(MARIA)).rejects.toThrow('error.access_denied');
  await expect(visits.register(ADA)).rejects.toThrow('error.access_denied');
});

test('a lookup takes the whole email and surname, and never chooses between people', async () => {
  const guests = `${GUESTS}
Ugo,Dell’Ortò,ugo@example.com,,Full,UGO-0005,paid,
Lu,Wei,li.wei@example.com,,Full,LU-00006,paid,`;
  const { visits, rig, event } = await setUp(LOOKUP, guests);
  for (const wrong of [{ lastName: 'Ross' }, { lastName: '-' }, { email: 'mari@example.com' }])
    await expect(visits.lookUp({ ...MARIA, ...wrong })).rejects.toThrow('visitor_not_found');
  await expect(visits.lookUp({ email: 'li.wei@example.com', lastName: 'Wei' })).rejects.toThrow(
    'error.several_tickets',
  );
  expect(await visits.lookUp({ email: 'UGO@example.com', lastName: 'dell orto' })).toMatchObject({
    verdict: 'admitted',
    firstName: 'Ugo',
  });
  await rig.settle();
  expect(await event.scans()).toMatchObject([{ verdict: 'admitted' }]);
});

test('eight wrong lookups pause the search, across a restart, while tickets still scan', async () => {
  const { kiosk, restart, scan, event } = await setUp(LOOKUP);
  for (let miss = 0; miss < 8; miss += 1)
    await expect(kiosk().visits.lookUp({ ...MARIA, lastName: 'X' })).rejects.toThrow('not_found');
  await restart();
  await expect(kiosk().visits.lookUp(MARIA)).rejects.toThrow('error.too_many_attempts');
  expect(await scan('LI-00002')).toMatchObject({ verdict: 'admitted' });
  event.advanceClock(5 * MINUTE);
  expect(await kiosk().visits.lookUp(MARIA)).toMatchObject({ verdict: 'admitted' });
});

test('answers are recorded with the entry, and the corrected badge prints', async () => {
  const options = { policy: POLICY, askSharing: true, confirmBadge: true };
  const { visits, scan, rig, event, ticket } = await setUp(options);
  expect(await scan('NOE-0003')).toMatchObject({ verdict: 'cancelled', firstName: null });
  expect(await scan('MARIA-01')).toMatchObject({ step: 'policy' });
  await expect(visits.answer({ step: 'sharing', yes: true })).rejects.toThrow('visit_over');
  await visits.answer({ step: 'policy', yes: true });
  expect(await scan('MARIA-01')).toBeNull();
  const text = { firstName: 'Maria', lastName: 'Rossi', company: 'Esempio', role: '' };
  expect(await visits.answer({ step: 'sharing', yes: false })).toEqual({ step: 'badge', text });
  const corrected = { ...text, firstName: 'Marìa', company: '' };
  const result = await visits.answer({ step: 'badge', text: corrected });
  expect(result).toMatchObject({ verdict: 'admitted', firstName: 'Marìa' });
  expect(visits.job(result['jobId']).badge.fields.fullName).toBe('Marìa Rossi');

  await rig.settle();
  expect(rig.status().rejected).toBe(0);
  expect(ticket('MARIA-01')).toMatchObject({ policyVersion: '1' });
  expect(ticket('MARIA-01').sharesDetails).toBeFalsy();
  const stored = event.hub.db.selectFrom('tickets').selectAll().where('code', '=', 'MARIA-01');
  expect(await stored.execute()).toMatchObject([{ firstName: 'Marìa', company: null }]);
  visits.forget();
  expect(() => visits.job(result['jobId'])).toThrow('error.visit_over');
});

test('a yes or a no to sharing is asked once, and the policy once a version', async () => {
  const options = { policy: POLICY, askSharing: true };
  const { visits, scan, rig, choose, event, ticket } = await setUp(options);
  await event.hub.db.updateTable('checkpoints').set({ policy: 'unlimited' }).execute();
  for (const [code, yes] of [
    ['MARIA-01', true],
    ['LI-00002', false],
  ] as const) {
    await scan(code);
    await visits.answer({ step: 'policy', yes: true });
    await visits.answer({ step: 'sharing', yes });
    await rig.settle();
    expect(Boolean(ticket(code).sharesDetails)).toBe(yes);
    expect(await scan(code)).toMatchObject({ verdict: 'admitted', jobId: null });
  }
  await choose({ ...options, policy: { ...POLICY, english: 'Be kinder.' } });
  await rig.settle();
  expect(await scan('MARIA-01')).toMatchObject({ step: 'policy', policy: { version: 2 } });
});

test('a visitor who declines or walks away leaves their ticket as it was', async () => {
  const { visits, scan, rig, event, alerts } = await setUp({ policy: POLICY });
  await scan('MARIA-01');
  event.advanceClock(MINUTE);
  await expect(visits.answer({ step: 'policy', yes: true })).rejects.toThrow('visit_over');
  await scan('LI-00002');
  expect(await visits.answer({ step: 'policy', yes: false })).toEqual({ step: 'declined' });
  await expect.poll(alerts).toMatchObject([{ kind: 'policyDeclined', visitor: 'Li Wei' }]);
  await rig.settle();
  expect([await event.scans(), rig.zebra.jobs]).toEqual([[], []]);
});

test('only new wording makes a new version of the policy, and old ones are kept', async () => {
  const { choose, event, rig } = await setUp({ policy: POLICY });
  await choose({});
  await choose({ policy: POLICY });
  await choose({ policy: { ...POLICY, italian: 'Sii gentile.' } });
  expect((await kioskSettings(event.hub, 1)).policyVersions).toMatchObject([
    { version: 2, italian: 'Sii gentile.' },
    { version: 1, italian: '' },
  ]);
  await expect.poll(() => rig.station.roster.setup().kiosk.policy?.version).toBe(2);
});

test('a visitor registers, offline too, with the status that the organiser chose', async () => {
  const offer = (status: string) => ({ selfRegistration: { ticketTypeId: null, status } });
  const { visits, rig, event, choose } = await setUp({ ...offer('valid'), policy: POLICY });
  rig.network.become('down');
  await visits.register(ADA);
  expect(await visits.answer({ step: 'policy', yes: true })).toMatchObject({ verdict: 'admitted' });
  rig.network.become('fine');
  await rig.settle();
  await choose(offer('pending'));
  await rig.settle();
  expect(await visits.register({ ...ADA, email: 'b@example.com' })).toEqual({ step: 'registered' });
  await rig.settle();
  expect(rig.status().rejected).toBe(0);
  expect((await event.attendees()).slice(4)).toMatchObject([
    { email: ADA.email, status: 'valid' },
    { email: 'b@example.com', status: 'pending' },
  ]);
});

test('P4: a kiosk reprints only when told to, for the ticket itself, and revokes the old badge', async () => {
  const { visits, scan, rig, choose, ticket } = await setUp();
  await scan('MARIA-01');
  expect(await scan('MARIA-01')).toMatchObject({ verdict: 'already-used', jobId: null });
  await choose({ ...LOOKUP, reprint: true });
  await rig.settle();
  const first = liveBadge(ticket('MARIA-01'))!.code;
  expect(await scan(first)).toMatchObject({ verdict: 'already-used' });
  expect(await visits.lookUp(MARIA)).toMatchObject({ verdict: 'already-used' });
  for (let badge = 2; badge <= KIOSK_LIMITS.badges; badge += 1) {
    expect(await scan('MARIA-01')).toEqual({ step: 'reprint' });
    await visits.answer({ step: 'reprint', yes: true });
    await expect.poll(() => rig.zebra.jobs.length).toBe(badge);
  }
  expect(await scan('MARIA-01')).toMatchObject({ verdict: 'already-used' });
  await rig.settle();
  expect(rig.status().rejected).toBe(0);
  expect(await scan(first)).toMatchObject({ verdict: 'revoked' });
});

test('P5: a print-only kiosk prints once and records no entry', async () => {
  const { scan, rig, ticket } = await setUp({ printOnly: true });
  expect(await scan('MARIA-01')).toMatchObject({ verdict: 'admitted' });
  await expect.poll(() => rig.zebra.jobs.length).toBe(1);
  expect(await scan('MARIA-01')).toMatchObject({ verdict: 'already-used', jobId: null });
  await rig.settle();
  expect(ticket('MARIA-01').passages).toEqual([]);
});

test('P2: the desks hear of the printer and of the missing badge, and the trouble clears by itself', async () => {
  const { scan, rig, alerts, kiosk } = await setUp();
  rig.zebra.fault = 'paper-out';
  await scan('MARIA-01');
  await expect.poll(alerts).toMatchObject([
    { kind: 'printer', printerState: 'paper-out', kiosk: 'Kiosk 1' },
    { kind: 'noBadge', visitor: 'Maria Rossi' },
  ]);
  expect(kiosk().state().outOfService).toBe(true);
  rig.zebra.fault = null;
  await expect.poll(alerts).toMatchObject([{ kind: 'noBadge' }]);
  expect(rig.zebra.jobs).toEqual([]);
});

test('alerts wait for the link while they are fresh, and one desk dismisses them for all', async () => {
  const { scan, visits, rig, event, alerts } = await setUp();
  rig.network.become('down');
  visits.callForHelp();
  event.advanceClock(KIOSK_LIMITS.alertLife);
  await scan('OLIVER-4');
  await scan('OLIVER-4');
  rig.network.become('fine');
  await expect.poll(alerts).toMatchObject([{ verdict: 'pending', visitor: 'Oliver Placeholder' }]);
  const dismiss = 'mutation ($id: ID!) { dismissKioskAlert(editionId: 1, id: $id) }';
  await event.ask(dismiss, { id: (await alerts())[0]!.id }, (await event.member('admin')).token);
  expect(await alerts()).toEqual([]);
});

test('an alert that has not been sent survives a restart', async () => {
  const { scan, rig, alerts, restart } = await setUp();
  rig.network.become('down');
  await scan('OLIVER-4');
  await restart();
  await rig.reconnect();
  await expect.poll(alerts).toMatchObject([{ verdict: 'pending', visitor: 'Oliver Placeholder' }]);
});

test('the hub keeps a bounded number of alerts, each once, and lets them expire', async () => {
  const { event, rig, alerts } = await setUp();
  const { stationId } = rig.station.credential;
  const viewer = { kind: 'station', stationKind: 'kiosk', stationId, editionId: 1 } as Viewer;
  const calls = (count: number) =>
    Array.from({ length: count }, () => ({ id: newRecordId(), kind: 'help', ageMs: 0 }));
  const report = (incidents: object[]) =>
    reportFromKiosk(event.hub, viewer, { incidents, scannerTrouble: false });
  const repeated = calls(3);
  await report(repeated);
  await report(repeated);
  expect(await alerts()).toHaveLength(3);
  await expect(report(calls(KIOSK_LIMITS.alerts + 1))).rejects.toThrow('error.too_long');
  await report(calls(KIOSK_LIMITS.alerts));
  expect(await alerts()).toHaveLength(KIOSK_LIMITS.alerts);
  event.advanceClock(KIOSK_LIMITS.alertLife);
  expect(await alerts()).toEqual([]);
});

test('with no PIN an admin’s password unlocks; a PIN travels as a hash, works offline, and its attempts outlast a restart', async () => {
  const { kiosk, rig, event, restart, choose } = await setUp();
  await expect(kiosk().lock.open('246810')).rejects.toThrow('error.no_pin');
  const unlock = (email: string, password = PASSWORD) =>
    kiosk().lock.openAsAdmin({ email, password });
  const [admin, staff] = [await event.member('admin'), await event.member('desk-supervisor')];
  await expect(unlock(admin.email, 'wrong one')).rejects.toThrow('error.incorrect_password');
  await expect(unlock(staff.email)).rejects.toThrow('error.incorrect_password');
  expect(kiosk().lock.isOpen()).toBe(false);
  await unlock(admin.email);
  expect(kiosk().lock.isOpen()).toBe(true);
  kiosk().lock.close();
  await setUpDemoKiosk(event.hub, event.editionId);
  await choose({});
  await rig.settle();
  await expect(unlock(admin.email)).rejects.toThrow('error.access_denied');
  expect(rig.station.roster.setup().kiosk.pinHash).toMatch(/^scrypt\$/);
  rig.network.become('down');

  await kiosk().lock.open('246810');
  expect(kiosk().lock.isOpen()).toBe(true);
  event.advanceClock(KIOSK_LIMITS.staffIdle);
  kiosk().lock.keepOpen();
  expect(kiosk().lock.isOpen()).toBe(false);

  for (let miss = 0; miss < 5; miss += 1)
    await expect(kiosk().lock.open('000000')).rejects.toThrow('error.wrong_pin');
  await restart();
  await expect(kiosk().lock.open('246810')).rejects.toThrow('error.too_many_attempts');
  rig.network.become('fine');
  await setKioskPin(event.hub, event.editionId, '135791');
  await rig.settle();
  await kiosk().lock.open('135791');
  expect(kiosk().lock.isOpen()).toBe(true);
});
