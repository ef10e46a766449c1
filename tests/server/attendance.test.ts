// The figures here were worked out from the times in support/congress.ts, not by running Foyer.
import { expect, test } from 'vitest';
import {
  attendeeCertificatePath,
  certificatePath,
  certificatesPath,
  standardCertificate,
} from '#shared/attendance/certificate.ts';
import { exportPath } from '#shared/export.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { codesIn, pagesOf, textOf } from '#support/badges.ts';
import { COURSE, sat, SAVE_COURSE, startCongress } from '#support/congress.ts';
import { holderOf } from '#support/profiles.ts';

const CORRECT =
  'mutation ($id: ID!, $input: AttendanceCorrectionInput!) { correctAttendance(editionId: 1, ticketId: $id, input: $input) }';

test('a two-day course goes from its guest list to certificates that anyone can check', async () => {
  const { event, admin, a, courseId, call, get } = await startCongress();
  async function register(filter = 'all') {
    const { items } =
      await call(`{ courseRegister(editionId: 1, courseId: ${courseId}, filter: "${filter}") {
      items { name hours { minutes needed standing credits } } } }`);
    return items.map(({ name, hours }: { name: string; hours: object }) =>
      [name, ...Object.values(hours)].join(' '),
    );
  }
  expect(await register()).toEqual([
    'Bruno Bianchi 530 530 qualified 13.25',
    'Carla Conti 529 530 short 0',
    "Dario D'Elia 180 530 short 0",
    'Elena Ésposito 300 530 short 0',
    'Anna Zeta 600 530 qualified 15',
  ]);
  expect(await register('missing-exit')).toEqual(["Dario D'Elia 180 530 short 0"]);

  const rows = await (await get(`${exportPath(1, 'attendance')}?format=json`)).json();
  expect(rows.filter(({ code }: { code: string }) => code === 'DARIO-04')).toMatchObject([
    { day: '2026-03-28', checkpoint: 'Aula A', lastExit: null, minutes: 0, missingExit: true },
    { day: '2026-03-29', firstEntry: '2026-03-29T07:00:00.000Z', minutes: 180, missingExit: false },
  ]);

  const id = await event.ticketId('DARIO-04');
  const darios = `${attendeeCertificatePath(1, id)}?course=${courseId}`;
  expect(await (await get(darios)).text()).toContain('error.course_not_completed');
  const exit = { checkpointId: a, direction: 'exit', at: sat('17:00') };
  expect(
    (await event.ask(CORRECT, { id, input: { ...exit, reason: ' ' } }, admin.token)).error,
  ).toBeDefined();
  await call(CORRECT, { id, input: { ...exit, reason: 'Signed the sheet' } });
  expect(await register('qualified')).toContain("Dario D'Elia 600 530 qualified 15");

  const all = textOf(await (await get(certificatesPath(1, courseId))).arrayBuffer())
    .split('\f')
    .slice(0, -1);
  expect(all).toEqual([
    expect.stringMatching(/Bruno Bianchi.*Cardiologia.*March 28.*29, 2026.*8:50.*13\.25/s),
    expect.stringMatching(/Dario D'Elia.*10:00.*15/s),
    expect.stringMatching(/Anna Zeta/),
  ]);
  const [, code] = /code (\S+)/.exec(all[1]!)!;
  const [page] = pagesOf(new Uint8Array(await (await get(darios)).arrayBuffer()), 150);
  expect(codesIn(page!)).toEqual([
    expect.stringContaining(`/certificate?code=${code!.replaceAll('-', '')}`),
  ]);

  const confirm = async (typed: string) =>
    (
      await event.ask(
        'query ($typed: String!) { confirmCertificate(code: $typed) { name course minutes credits } }',
        { typed },
      )
    ).data.confirmCertificate;
  expect(await confirm(` ${code!.toLowerCase()} `)).toEqual({
    name: "Dario D'Elia",
    course: 'Cardiologia',
    minutes: 600,
    credits: 15,
  });
  expect([await confirm(''), await confirm('DARIO-04'), await confirm('%')]).toEqual([
    null,
    null,
    null,
  ]);

  const record = await call(
    `{ attendanceRecord(editionId: 1, ticketId: "${id}") { scanId correctionId reason } }`,
  );
  expect(record.map(({ reason }: { reason: string }) => reason)).toEqual([
    null,
    'Signed the sheet',
    null,
    null,
  ]);
  await call(CORRECT, {
    id,
    input: { scanId: record[2].scanId, reason: 'A colleague had his badge' },
  });
  expect(await register()).toContain("Dario D'Elia 420 530 short 0");
  expect(await confirm(code!)).toBeNull();
});

test('a guest sees their own hours, and downloads the course’s own design', async () => {
  const { event, courseId, call, get } = await startCongress();
  const standard = standardCertificate(createTranslator('en-US').t, true);
  const elements = standard.elements.map((one) =>
    'text' in one && one.text === 'attended' ? { ...one, text: 'sat through' } : one,
  );
  await call(
    'mutation ($template: BadgeTemplate!, $courseId: Int) { setCertificateTemplate(editionId: 1, courseId: $courseId, template: $template) }',
    { courseId, template: { ...standard, elements } },
  );

  const { token } = await holderOf(event, 'BRUNO-02');
  const [own, annas] = [await event.ticketId('BRUNO-02'), await event.ticketId('ANNA-001')];
  const awards = (id: string) =>
    event.ask(
      `{ ownAwards(editionId: 1, ticketId: "${id}") { course isEarned hours { minutes } } }`,
      {},
      token,
    );
  expect((await awards(own)).data.ownAwards).toEqual([
    { course: null, isEarned: true, hours: null },
    { course: 'Cardiologia', isEarned: true, hours: { minutes: 530 } },
  ]);
  expect((await awards(annas)).error).toBe('error.unknown_ticket');
  expect(await (await get(certificatePath(1, annas), token)).text()).toContain(
    'error.unknown_ticket',
  );
  const read = async (query: string) =>
    textOf(await (await get(certificatePath(1, own) + query, token)).arrayBuffer());
  expect(await read(`?course=${courseId}`)).toContain('sat through');
  expect(await read('')).toMatch(/attended\s+Test Conf/);
});

test('a room lists who is inside today, and is emptied once', async () => {
  const { event, a, b, pass, call } = await startCongress();
  const inside = async () =>
    (await call(`{ peopleInRoom(editionId: 1, checkpointId: ${a}) { items { name } } }`)).items;
  expect(await inside()).toEqual([]);
  for (const code of ['ANNA-001', 'FABIO-06', 'CARLA-03'])
    await pass(code, a, 'entry', event.clock() - 20);
  await pass('CARLA-03', b, 'entry', event.clock() - 10);
  expect(await inside()).toEqual([{ name: 'Fabio Ferri' }, { name: 'Anna Zeta' }]);
  const empty = () => call(`mutation { emptyRoom(editionId: 1, checkpointId: ${a}) }`);
  expect([await empty(), await inside(), await empty()]).toEqual([2, [], 0]);
});

test('a course is refused if it has no room, a room of another event or a period that runs backwards', async () => {
  const { event, admin, a } = await startCongress();
  const save = async (more: object) =>
    (
      await event.ask(
        SAVE_COURSE,
        { input: { ...COURSE, checkpointIds: [a], ...more } },
        admin.token,
      )
    ).error;
  expect(await save({ checkpointIds: [] })).toBe('error.course_needs_place');
  expect(await save({ checkpointIds: [9999] })).toBe('error.unknown_checkpoint');
  expect(await save({ periods: [{ from: sat('10:00'), until: sat('09:00') }] })).toBe(
    'error.bad_period',
  );
});
