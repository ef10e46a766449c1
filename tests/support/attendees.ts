import { expect } from 'vitest';
import { runDueJobs } from '#server/jobs.ts';
import { GUESTS, startHub } from './hub.ts';

export const crowd = (size: number) =>
  ['First name,Last name,Email,Barcode']
    .concat(
      Array.from({ length: size }, (_, n) => `Guest,No${1000 + n},g${n}@example.com,CROWD-${n}`),
    )
    .join('\n');

/** A hub, and the calls that its admin's Attendees page makes. */
export async function startOffice(guests = GUESTS) {
  const event = await startHub({ guests });
  const admin = await event.member('admin');
  const ask = (query: string, variables = {}) => event.ask(query, variables, admin.token);
  async function data(query: string, variables = {}) {
    const reply = await ask(query, variables);
    expect(reply.error).toBeUndefined();
    return Object.values(reply.data)[0] as typeof reply.data;
  }
  const list = (filter = {}, more = '') =>
    data(
      `query ($filter: AttendeeFilter!) { attendees(editionId: 1, filter: $filter ${more}) {
        page matching all ticketTypes { id name }
        attendees { id code firstName email status ticketType hasAccount arrivedAt mailedAt certificateMailedAt } } }`,
      { filter },
    );
  const start = (action: string, variables: object) =>
    ask(
      `mutation ($ticketIds: [ID!], $filter: AttendeeFilter, $ticketTypeId: Int, $again: Boolean, $message: BulkMessageInput) {
        startBulkTask(editionId: 1, action: ${action}, ticketIds: $ticketIds, filter: $filter, ticketTypeId: $ticketTypeId, again: $again, message: $message) }`,
      variables,
    );
  const tasks = async () =>
    (
      await data(
        '{ bulkOverview(editionId: 1) { tasks { id total done skipped failed waiting stopped failures { to error givenUp } } } }',
      )
    ).tasks;
  return {
    event,
    admin,
    ask,
    data,
    list,
    start,
    tasks,
    names: async (filter = {}, more = '') =>
      (await list(filter, more)).attendees.map((row: { firstName: string }) => row.firstName),
    edit: async (code: string, input: object) =>
      ask(
        'mutation ($id: ID!, $input: AttendeeInput!) { editAttendee(editionId: 1, ticketId: $id, input: $input) }',
        {
          id: await event.ticketId(code),
          input,
        },
      ),
    /** Runs a bulk action to its end, and returns its figures. */
    async bulk(action: string, variables: object) {
      expect((await start(action, variables)).error).toBeUndefined();
      await runDueJobs(event.hub);
      return (await tasks())[0];
    },
    /** Gives a ticket to a new participant's account. */
    async holderOf(code: string) {
      const holder = await event.member('participant');
      await event.hub.db
        .updateTable('tickets')
        .set({ accountId: holder.id })
        .where('code', '=', code)
        .execute();
      return holder;
    },
  };
}
