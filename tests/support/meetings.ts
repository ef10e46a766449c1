import { writeParticipation } from '#server/app/profiles/rows.ts';
import { runDueJobs } from '#server/jobs.ts';
import { fold } from '#shared/fold.ts';
import type { Role } from '#shared/roles.ts';
import { DAY, dayOf, toIso } from '#shared/time.ts';
import { fromWallTime } from '#shared/wall-time.ts';
import { graphql, startHub } from './hub.ts';

export const MEETING_DAY = dayOf(Date.now() + 10 * DAY, 'Europe/Rome');

/** A time of the meetings' day, on the event's clock. */
export const at = (time: string) => toIso(fromWallTime(`${MEETING_DAY}T${time}`, 'Europe/Rome'));

const MINE = `{ myMeetings(editionId: 1) { id state kind start end place tableNumber proposal answer
  others { answer email person { name } } messages { authorId text } } }`;

/** A hub whose people can meet. `plan` gives it four half-hour slots from 10:00, and two tables. */
export async function startLounge() {
  const event = await startHub();

  async function person(firstName: string, role: Role = 'participant') {
    const member = await event.member(role);
    const { db } = event.hub;
    await db.updateTable('accounts').set({ firstName }).where('id', '=', member.id).execute();
    await writeParticipation(
      db,
      { accountId: member.id, editionId: 1 },
      { networking: 1, acceptsMeetings: 1, search: fold(firstName), onboardedAt: 1 },
    );
    const consent = { accountId: member.id, siteId: 1, editionId: 1, policyVersion: '1', at: 1 };
    await db
      .insertInto('consents')
      .values([
        { ...consent, kind: 'policy', accepted: 1 },
        { ...consent, kind: 'third-party', accepted: 0 },
      ])
      .execute();
    /** The one field's value, or the refusal. */
    async function call(operation: string, variables = {}, origin = event.origin) {
      const { data, error } = await graphql(origin, operation, variables, member.token);
      return error ?? data[Object.keys(data)[0]!];
    }
    const act = (field: string, args: string) =>
      call(`mutation { ${field}(editionId: 1, ${args}) }`);
    return {
      ...member,
      call,
      act,
      meetings: () => call(MINE),
      request: (to: { id: number }, time: string, more = {}, origin?: string) =>
        call(
          `mutation ($input: MeetingProposalInput!) {
            requestMeeting(editionId: 1, withId: ${to.id}, input: $input) }`,
          { input: { kind: 'table', startsAt: at(time), ...more } },
          origin,
        ),
      propose: (id: number, time: string) =>
        act('proposeMeetingTime', `id: ${id}, input: { kind: table, startsAt: "${at(time)}" }`),
      accept: (id: number, more = 'proposal: 1') => act('acceptMeeting', `id: ${id}, ${more}`),
      invite: (id: number, to: { id: number }) =>
        act('inviteToMeeting', `id: ${id}, accountId: ${to.id}`),
      enable: (time: string, enabled: boolean) =>
        act('setMeetingSlots', `slots: ["${at(time)}"], enabled: ${enabled}`),
      async slots() {
        const { slots } = await call('{ meetingDiary(editionId: 1) { slots { state } } }');
        return slots.map(({ state }: { state: string }) => state).join(' ');
      },
      /** Oldest first, once the jobs that are due have run. */
      async told() {
        await runDueJobs(event.hub);
        const notices = db.selectFrom('notices').select('title').where('accountId', '=', member.id);
        return (await notices.orderBy('id').execute()).map(({ title }) => title);
      },
    };
  }

  const admin = await person('Olga', 'admin');
  async function plan(changes = {}) {
    const saved = await admin.call(
      '{ meetingSetup(editionId: 1) { version areas { id name tables } } }',
    );
    const input = {
      periods: [{ day: MEETING_DAY, opensAt: '10:00', closesAt: '12:00' }],
      areas: saved.areas.length > 0 ? saved.areas : [{ name: 'Lounge', tables: 2 }],
      slotMinutes: 30,
      mostOpen: 10,
      answerHours: 48,
      allowsFree: true,
      ...changes,
    };
    return admin.call(
      `mutation ($input: MeetingSetupInput!) {
        saveMeetingSetup(editionId: 1, version: ${saved.version}, input: $input) }`,
      { input },
    );
  }
  const block = (from: { id: number }, to: { id: number }) =>
    event.hub.db
      .insertInto('blocks')
      .values({ accountId: from.id, blockedId: to.id, at: 1 })
      .execute();

  const [ada, bo, cy, di] = [
    await person('Ada'),
    await person('Bo'),
    await person('Cy'),
    await person('Di'),
  ];
  return { event, admin, person, plan, block, ada, bo, cy, di };
}
