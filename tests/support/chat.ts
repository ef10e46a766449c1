import { searchTextOf } from '#server/app/profiles/profile.ts';
import { writeParticipation } from '#server/app/profiles/rows.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { newRecordId } from '#shared/codes.ts';
import type { Role } from '#shared/roles.ts';
import { graphql, startHub } from './hub.ts';

const MESSAGES = 'older messages { seq body author { name } }';
const SUMMARY = '{ id title isClosed unread person { name } last { body } }';

export const at = (id: number) => `editionId: 1, conversationId: ${id}`;

export const bodiesOf = ({ messages }: { messages: { body: string | null }[] }) =>
  messages.map(({ body }) => body);

/** A hub whose people have networking on and are past onboarding. */
export async function startChat() {
  const event = await startHub();

  async function person(name: string, role: Role = 'participant') {
    const member = await event.member(role);
    const { db } = event.hub;
    const [firstName = '', lastName = ''] = name.split(' ');
    await db
      .updateTable('accounts')
      .set({ firstName, lastName })
      .where('id', '=', member.id)
      .execute();
    const search = searchTextOf({ firstName, lastName, company: null, role: null });
    const own = { accountId: member.id, editionId: 1 };
    await writeParticipation(db, own, { networking: 1, search, onboardedAt: event.clock() });
    const { siteId, site } = await contextOf(db, 1);
    const consent = { ...own, siteId, policyVersion: site.policyVersion, at: 0 };
    for (const kind of ['policy', 'third-party'] as const)
      await db
        .insertInto('consents')
        .values({ ...consent, kind, accepted: 1 })
        .execute();

    /** The one field's value, or the refusal. */
    async function call(operation: string, variables = {}, origin = event.origin) {
      const { data, error } = await graphql(origin, operation, variables, member.token);
      return error ?? data[Object.keys(data)[0]!];
    }
    return {
      ...member,
      call,
      open: (other: { id: number }) =>
        call(`mutation { openChat(editionId: 1, accountId: ${other.id}) }`),
      send: (id: number, message: string, key = newRecordId(), origin?: string) =>
        call(
          `mutation ($key: String!, $message: String!) {
            sendChatMessage(${at(id)}, key: $key, message: $message) { seq body } }`,
          { key, message },
          origin,
        ),
      read: (id: number, since: number | null = null) =>
        call(`{ conversation(${at(id)}, since: ${since}) {
          title version isWhole readSeq othersReadSeq cannotSend people { name } ${MESSAGES} } }`),
      history: (id: number, before: number) =>
        call(`{ chatHistory(${at(id)}, before: ${before}) { ${MESSAGES} } }`),
      mark: (id: number, seq: number) => call(`mutation { markChatRead(${at(id)}, seq: ${seq}) }`),
      type: (id: number) => call(`mutation { showTyping(${at(id)}) }`),
      list: (filter = {}) =>
        call(
          `query ($search: String, $after: String) { chats(editionId: 1, search: $search, after: $after) {
            next rooms ${SUMMARY} items ${SUMMARY} } }`,
          filter,
        ),
      unread: () => call('{ unreadChatMessages(editionId: 1) }'),
      block: (other: { id: number }) =>
        db
          .insertInto('blocks')
          .values({ accountId: member.id, blockedId: other.id, at: 0 })
          .execute(),
    };
  }
  const [ada, bo] = [await person('Ada Quill'), await person('Bo Nuvolò')];
  return { event, person, ada, bo };
}
