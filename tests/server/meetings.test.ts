import { createClient } from 'graphql-ws';
import { expect, onTestFinished, test } from 'vitest';
import { confirmedMeetingOf } from '#server/app/meetings/confirmed.ts';
import { exportMeetings } from '#server/app/meetings/export.ts';
import { openHub } from '#server/features.ts';
import { runDueJobs } from '#server/jobs.ts';
import { serve } from '#server/serve.ts';
import { PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { HOUR, MINUTE } from '#shared/time.ts';
import { PASSWORD, type TestHub } from '#support/hub.ts';
import { at, MEETING_DAY, startLounge } from '#support/meetings.ts';
import { configure } from '#support/profiles.ts';

const ID = expect.any(Number);
const free = (minutes: number) => ({ kind: 'free', minutes, place: 'The bar' });

async function planned(changes = {}) {
  const lounge = await startLounge();
  expect(await lounge.plan(changes)).toBe(0);
  return lounge;
}

/** Two copies of the hub on PostgreSQL. SQLite has one. */
async function originsOf(event: TestHub) {
  if (!event.location.databaseUrl) return [event.origin, event.origin];
  const hub = await openHub(event.location, event.clock);
  const serving = await serve(hub, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => serving.close().then(() => hub.close()));
  return [event.origin, `http://127.0.0.1:${serving.port}`];
}

/** Tokens do not outlive a jump of the clock, so it is put back. */
async function runJobsAt(event: TestHub, instant: number) {
  const jump = instant - event.clock();
  event.advanceClock(jump);
  await runDueJobs(event.hub);
  event.advanceClock(-jump);
}

test('a request holds both people and a table, a proposal moves the hold, and a yes books it', async () => {
  const { ada, bo } = await planned();
  const id = await ada.request(bo, '10:00', { message: 'Coffee?', sharesEmail: true });
  expect([await ada.slots(), await bo.slots()]).toEqual(Array(2).fill('waiting free free free'));
  expect(await bo.call('{ meetingsToAnswer(editionId: 1) }')).toBe(1);
  expect(await bo.meetings()).toMatchObject([
    { place: 'Lounge', tableNumber: 1, others: [{ email: null }], messages: [{ text: 'Coffee?' }] },
  ]);
  await ada.accept(id);
  expect(await bo.told()).toEqual(['Ada asks to meet you']);

  expect(await bo.propose(id, '11:00')).toBe(true);
  expect(await ada.slots()).toBe('free free waiting free');
  expect(await ada.accept(id)).toBe('error.meeting_changed');
  expect(await ada.told()).toEqual(['Bo proposes another time']);
  expect(await ada.accept(id, 'proposal: 2, sharesEmail: true')).toBe(true);
  expect(await bo.slots()).toBe('free free booked free');
  expect(await bo.meetings()).toMatchObject([
    { state: 'confirmed', others: [{ email: ada.email }] },
  ]);
  expect(await ada.meetings()).toMatchObject([{ others: [{ email: null }] }]);
  expect(await bo.told()).toContain('Ada accepted the meeting');

  await ada.act('removeMeeting', `id: ${id}`);
  expect(await ada.meetings()).toEqual([]);
  expect(await bo.meetings()).toMatchObject([{ state: 'cancelled', others: [{ email: null }] }]);
  expect(await bo.slots()).toBe('free free free free');
  expect(await bo.told()).toContain('Ada cancelled the meeting');
});

test('fifty simultaneous requests give one booking: for one person, and for the last table', async () => {
  const { event, person, plan, ada } = await planned({ areas: [{ name: 'Hall', tables: 60 }] });
  const origins = await originsOf(event);
  const crowd: (typeof ada)[] = [];
  for (let turn = 0; turn < 100; turn += 1) crowd.push(await person(`Guest ${turn}`));
  async function race(ask: (asker: typeof ada, turn: number, origin: string) => Promise<unknown>) {
    const answers = await Promise.all(
      crowd.slice(0, 50).map((asker, turn) => ask(asker, turn, origins[turn % 2]!)),
    );
    return answers.filter((answer) => typeof answer !== 'number');
  }

  expect(await race((asker, _turn, origin) => asker.request(ada, '10:00', {}, origin))).toEqual(
    Array(49).fill('error.meeting_they_are_busy'),
  );
  await plan({ areas: [{ id: 1, name: 'Hall', tables: 1 }] });
  expect(
    await race((asker, turn, origin) => asker.request(crowd[50 + turn]!, '10:30', {}, origin)),
  ).toEqual(Array(49).fill('error.no_free_table'));
  const mixed = await race((asker, turn, origin) =>
    turn % 3
      ? asker.request(ada, '11:20', free(20), origin)
      : asker.request(ada, '11:30', {}, origin),
  );
  expect(mixed).toHaveLength(49);
  expect((await exportMeetings(event.hub, 1)).rows).toHaveLength(3);
});

test('a free meeting takes every slot that it touches, and a disabled slot takes nothing more', async () => {
  const { plan, ada, bo, cy } = await planned();
  expect(await ada.request(bo, '10:20', free(20))).toEqual(ID);
  expect(await bo.slots()).toBe('waiting waiting free free');
  expect(await cy.request(bo, '10:30')).toBe('error.meeting_they_are_busy');
  expect(await ada.request(cy, '10:00', { kind: 'online' })).toBe('error.meeting_you_are_busy');
  expect(await bo.enable('10:00', false)).toBe('error.slot_held');
  await bo.enable('11:00', false);
  expect(await cy.request(bo, '10:40', free(21))).toBe('error.meeting_they_are_busy');
  expect(
    await cy.call(`{ meetingOpenings(editionId: 1, withId: ${bo.id}) { slots { start } } }`),
  ).toEqual({
    slots: [{ start: at('11:30') }],
  });
  expect(await cy.request(bo, '10:40', free(20))).toEqual(ID);

  await plan({ slotMinutes: 15 });
  await bo.enable('11:15', true);
  expect(await bo.slots()).toBe('free waiting waiting waiting busy free free free');
});

test('a third person can read nothing of a meeting, by query or subscription, nor change it', async () => {
  const { event, admin, ada, bo, cy } = await planned();
  async function listen({ token }: { token: string }) {
    const client = createClient({
      url: event.origin.replace('http', 'ws') + GRAPHQL_PATH,
      connectionParams: { jwt: token },
      retryAttempts: 0,
    });
    onTestFinished(() => client.terminate());
    const heard: unknown[] = [];
    client.subscribe(
      { query: 'subscription { heard: myMeetingsChanged(editionId: 1) }' },
      { next: ({ data }) => void heard.push(data?.heard), error() {}, complete() {} },
    );
    await expect.poll(() => heard.shift()).toBe(true);
    return heard;
  }
  const [boHeard, cyHeard] = [await listen(bo), await listen(cy)];
  const id = await ada.request(bo, '10:00', { message: 'Secret', sharesEmail: true });
  await bo.accept(id);
  await expect.poll(() => boHeard).toHaveLength(2);

  for (const other of [cy, admin]) {
    expect(await other.meetings()).toEqual([]);
    expect(await other.told()).toEqual([]);
    expect([
      await other.call(`{ meetingOpenings(editionId: 1, meetingId: ${id}) { people { id } } }`),
      await other.accept(id),
      await other.propose(id, '11:00'),
      await other.invite(id, cy),
      await other.act('declineMeeting', `id: ${id}`),
      await other.act('removeMeeting', `id: ${id}`),
    ]).toEqual(Array(6).fill('error.unknown_meeting'));
  }
  expect(cyHeard).toEqual([]);
  await cy.enable('11:00', false);
  await expect.poll(() => cyHeard).toEqual([true]);
  const exported = await exportMeetings(event.hub, 1);
  expect(exported.rows).toMatchObject([{ values: { people: 'Ada; Bo', status: 'confirmed' } }]);
  expect(JSON.stringify(exported)).not.toMatch(/Secret|@/);
});

test('a confirmed meeting grows to six, each of whom answers, and goes on when one leaves', async () => {
  const { event, person, block, ada, bo, cy, di } = await planned();
  const confirmed = ({ id: who }: { id: number }) => confirmedMeetingOf(event.hub.db, 1, id, who);
  const id = await ada.request(bo, '10:00', { message: 'For Bo', sharesEmail: true });
  expect(await ada.invite(id, cy)).toBe('error.meeting_not_confirmed');
  await expect(confirmed(ada)).rejects.toThrow('error.meeting_not_confirmed');
  await bo.accept(id);
  await bo.invite(id, cy);
  expect(await ada.invite(id, cy)).toBe('error.already_in_meeting');
  expect(await cy.slots()).toBe('waiting free free free');
  expect(await cy.meetings()).toMatchObject([{ messages: [], others: [{ email: null }, {}] }]);
  expect(await cy.propose(id, '11:00')).toBe('error.meeting_not_confirmed');
  await expect(confirmed(cy)).rejects.toThrow('error.meeting_not_confirmed');
  await expect(confirmed(di)).rejects.toThrow('error.unknown_meeting');
  await cy.accept(id);
  expect(await confirmed(cy)).toEqual({
    id,
    startsAt: Date.parse(at('10:00')),
    endsAt: Date.parse(at('10:30')),
    online: false,
    memberIds: [ada.id, bo.id, cy.id],
  });

  const [ed, flo, gus, hal] = [
    await person('Ed'),
    await person('Flo'),
    await person('Gus'),
    await person('Hal'),
  ];
  await block(ada, hal);
  expect(await bo.invite(id, hal)).toBe('error.person_unavailable');
  await gus.enable('10:00', false);
  expect(await bo.invite(id, gus)).toBe('error.meeting_they_are_busy');
  for (const guest of [di, ed, flo]) expect(await cy.invite(id, guest)).toBe(true);
  expect(await ada.invite(id, gus)).toBe('error.meeting_full');
  await di.act('declineMeeting', `id: ${id}`);
  await ada.act('removeMeeting', `id: ${id}`);
  expect([await di.meetings(), await ada.meetings()]).toEqual([[], []]);
  expect((await confirmed(bo)).memberIds).toEqual([bo.id, cy.id]);
  expect(await cy.told()).toEqual(
    expect.arrayContaining(['Di declined the meeting', 'Ada left the meeting']),
  );
});

test('preferences, blocks, limits and modules are honoured', async () => {
  const { event, plan, block, admin, ada, bo, cy, di } = await planned({ mostOpen: 2 });
  const found = (query: string) =>
    ada.call(`{ meetingCandidates(editionId: 1, query: "${query}") { name } }`);
  expect(await found('ÒLG')).toEqual([{ name: 'Olga' }]);
  expect([await found('%%%'), await found('ada')]).toEqual([[], []]);
  await admin.act('savePreferences', 'input: { acceptsMeetings: false }');
  expect(await found('olg')).toEqual([]);
  expect(await ada.request(admin, '10:00')).toBe('error.meetings_not_accepted');
  expect(await ada.request(ada, '10:00')).toBe('error.person_unavailable');
  expect(await ada.request(bo, '10:10')).toBe('error.unknown_slot');
  expect(await ada.request(bo, '10:00', { areaId: 9 })).toBe('error.no_free_table');
  expect(await ada.request(bo, '10:00', { startsAt: '2020-01-01T10:00:00Z' })).toBe(
    'error.meeting_time',
  );
  expect(await ada.request(bo, '10:00', { startsAt: 'soon' })).toBe('error.invalid_input');
  expect(await ada.request(bo, '10:00', { message: 'x'.repeat(501) })).toBe('error.too_long');
  expect(await ada.request(bo, '10:00', free(241))).toBe('error.out_of_range');

  const id = await ada.request(bo, '10:00');
  expect(await ada.request(bo, '10:30')).toBe('error.meeting_already_asked');
  const second = await ada.request(cy, '10:30');
  expect(await ada.request(di, '11:00')).toBe('error.too_many_open_requests');
  expect(await ada.slots()).toBe('waiting waiting free free');
  await cy.act('declineMeeting', `id: ${second}, message: "Next year"`);
  expect((await ada.meetings())[1]).toMatchObject({
    state: 'declined',
    messages: [{ text: 'Next year' }],
  });
  expect(await ada.request(di, '11:00')).toEqual(ID);

  await block(bo, ada);
  expect([
    await ada.propose(id, '11:30'),
    await bo.propose(id, '11:30'),
    await bo.accept(id),
  ]).toEqual(Array(3).fill('error.person_unavailable'));
  expect(await bo.act('declineMeeting', `id: ${id}`)).toBe(true);

  await plan({ allowsFree: false });
  expect(await cy.request(di, '10:00', free(10))).toBe('error.free_meetings_off');
  await configure(event, 'editions', { modules: ['MEETING'] });
  expect(await cy.meetings()).toBe('error.module_off');
  await configure(event, 'editions', { modules: ['MEETING', 'NETWORKING'] });
  expect(await cy.request(di, '10:00', { kind: 'online' })).toBe('error.module_off');
  await configure(event, 'editions', { modules: [] });
  expect([await cy.request(di, '10:00'), await cy.meetings()]).toEqual(
    Array(2).fill('error.module_off'),
  );
});

test('an unanswered request expires, and a confirmed meeting is reminded of at its latest time', async () => {
  const { event, ada, bo, cy, di } = await planned();
  const silent = await ada.request(bo, '10:00');
  const id = await cy.request(di, '10:00');
  await di.accept(id);
  await cy.propose(id, '11:00');
  await di.accept(id + 1);
  await runJobsAt(event, event.clock() + 47 * HOUR);
  expect(await ada.slots()).toBe('waiting free free free');
  await runJobsAt(event, event.clock() + 48 * HOUR);
  expect(await ada.meetings()).toMatchObject([{ state: 'expired' }]);
  expect(await ada.slots()).toBe('free free free free');
  expect(await ada.told()).toEqual(['No answer came in time from Bo']);
  expect(await bo.accept(silent)).toBe('error.meeting_closed');

  const reminder = 'Your meeting with Di starts soon';
  await runJobsAt(event, Date.parse(at('10:00')) - 5 * MINUTE);
  expect(await cy.told()).not.toContain(reminder);
  await runJobsAt(event, Date.parse(at('11:00')) - 9 * MINUTE);
  expect(await cy.told()).toContain(reminder);
});

test('a new set-up keeps every booking: it reseats them, or is refused', async () => {
  const { admin, plan, ada, bo, cy, di } = await planned();
  await bo.accept(await ada.request(bo, '10:00'));
  const second = await cy.request(di, '10:00');
  const load = () =>
    admin.call('{ meetingLoad(editionId: 1) { offSchedule slots { booked held } } }');
  expect((await load()).slots[0]).toEqual({ booked: 1, held: 1 });

  const lounge = { id: 1, name: 'Lounge', tables: 1 };
  expect(await plan({ areas: [lounge] })).toBe('error.bookings_without_table');
  expect(await plan({ areas: [] })).toBe('error.bookings_without_table');
  expect(
    await plan({
      areas: [
        { ...lounge, name: 'Foyer' },
        { name: 'Terrace', tables: 1 },
      ],
    }),
  ).toBe(1);
  expect(await ada.meetings()).toMatchObject([{ place: 'Foyer', tableNumber: 1 }]);
  expect(await cy.meetings()).toMatchObject([{ place: 'Terrace', tableNumber: 1 }]);
  expect(await cy.told()).toEqual(['Your meeting has another table']);

  await plan({ slotMinutes: 20 });
  expect((await load()).offSchedule).toBe(2);
  expect(await ada.meetings()).toMatchObject([{ state: 'confirmed', end: at('10:30') }]);
  await admin.act('cancelMeetingBooking', `id: ${second}`);
  expect(await di.told()).toContain('The organiser cancelled your meeting');
  expect(await cy.request(di, '10:20', { areaId: 1 })).toBe('error.no_free_table');
  expect(await cy.request(di, '10:40', { areaId: 1 })).toEqual(ID);

  const period = (opensAt: string, closesAt: string, day = MEETING_DAY) => ({
    day,
    opensAt,
    closesAt,
  });
  for (const [periods, refusal] of [
    [[period('10:00', '12:00'), period('11:00', '13:00')], 'error.meeting_hours_overlap'],
    [[period('12:00', '10:00')], 'error.meeting_hours_reversed'],
    [[period('10:00', '10:04')], 'error.meeting_hours_empty'],
    [[period('02:30', '06:00', '2027-03-28')], 'error.meeting_hours_empty'],
    [
      [1, 2, 3, 4].map((day) => period('00:00', '23:55', `2030-01-0${day}`)),
      'error.too_many_slots',
    ],
  ])
    expect(await plan({ periods, slotMinutes: 5 })).toBe(refusal);
  const stale =
    'periods: [], areas: [], slotMinutes: 5, mostOpen: 1, answerHours: 1, allowsFree: true';
  expect(await admin.act('saveMeetingSetup', `version: 1, input: { ${stale} }`)).toBe(
    'error.meeting_setup_changed',
  );
});

test('the calendar feed has confirmed meetings only, and erasing an account takes it out of them', async () => {
  const { event, ada, bo, cy } = await planned();
  const id = await ada.request(bo, '10:00', { message: 'Private words' });
  await bo.request(cy, '11:00');
  await bo.accept(id);
  const path = await bo.call('mutation { newCalendarLink(editionId: 1) }');
  const feed = async () => (await fetch(event.origin + path)).text();
  expect((await feed()).match(/(SUMMARY|LOCATION):.*/g)).toEqual([
    'SUMMARY:Meeting with Ada',
    String.raw`LOCATION:Lounge\, table 1`,
  ]);
  const headers = { authorization: `Bearer ${ada.token}` };
  const own = await (await fetch(event.origin + PERSONAL_DATA_PATH, { headers })).json();
  expect(own).toMatchObject({
    meetings: [{ id }],
    meetingMessagesSent: [{ message: 'Private words' }],
  });

  expect(await bo.told()).toEqual(['Ada asks to meet you']);
  await ada.enable('11:30', false);
  expect(await ada.call(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`)).toBe(true);
  expect((await bo.meetings())[0]).toMatchObject({ state: 'cancelled', others: [], messages: [] });
  expect(await bo.told()).toEqual(['A former participant cancelled the meeting']);
  expect(await feed()).not.toContain('SUMMARY');
});

test('the bookings come in pages, by time, with none twice', async () => {
  const { admin, plan, ada, bo } = await startLounge();
  await plan({
    slotMinutes: 5,
    periods: [{ day: MEETING_DAY, opensAt: '10:00', closesAt: '15:00' }],
  });
  for (let turn = 0; turn < 52; turn += 1) {
    const startsAt = new Date(Date.parse(at('14:55')) - turn * 5 * MINUTE).toISOString();
    await bo.accept(await ada.request(bo, '10:00', { startsAt }));
  }
  const page = (after: string | null) =>
    admin.call(
      'query ($after: String) { meetingBookings(editionId: 1, after: $after) { next items { id } } }',
      { after },
    );
  const first = await page(null);
  expect(first.items).toEqual(Array.from({ length: 50 }, (_, turn) => ({ id: 52 - turn })));
  expect(await page(first.next)).toEqual({ next: null, items: [{ id: 2 }, { id: 1 }] });
  expect(await page('nonsense')).toBe('error.invalid_request');
});
