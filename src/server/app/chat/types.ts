import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { CONVERSATION_KINDS } from '#shared/chat.ts';
import { toIso } from '#shared/time.ts';
import type { ChatList, Summary } from './list.ts';
import type { Typist } from './live.ts';
import type { ConversationView, History, Message } from './read.ts';

const optional = { nullable: true } as const;
const title = { description: 'Empty for two people, and for the first room until it is renamed.' };
const older = { ...optional, description: 'The `before` of the page before this one.' };

const Kind = wordsType('ConversationKind', CONVERSATION_KINDS);

export const MessageType = builder.objectRef<Message>('ChatMessage').implement({
  fields: (t) => ({
    seq: t.exposeInt('seq', { description: 'Its place in the conversation, from 1.' }),
    key: t.exposeString('key', { ...optional, description: 'Null unless the viewer sent it.' }),
    body: t.exposeString('body', { ...optional, description: 'Plain text. Null once removed.' }),
    sentAt: t.field({ type: 'Instant', resolve: ({ sentAt }) => toIso(sentAt) }),
    author: t.expose('author', { type: PersonCardType, ...optional }),
  }),
});

export const HistoryType = builder.objectRef<History>('ChatHistory').implement({
  fields: (t) => ({
    messages: t.expose('messages', { type: [MessageType] }),
    older: t.exposeInt('older', older),
  }),
});

export const ConversationType = builder.objectRef<ConversationView>('Conversation').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    kind: t.expose('kind', { type: Kind }),
    title: t.exposeString('title', title),
    isClosed: t.boolean({ resolve: ({ closed }) => closed === 1 }),
    people: t.expose('people', { type: [PersonCardType], description: 'The other members.' }),
    version: t.exposeInt('version', { description: 'The `since` of the next call.' }),
    lastSeq: t.exposeInt('lastSeq'),
    readSeq: t.exposeInt('readSeq'),
    othersReadSeq: t.exposeInt('othersReadSeq', { description: 'All have read this far.' }),
    cannotSend: t.exposeString('cannotSend', {
      ...optional,
      description: 'The code with which a message would be refused.',
    }),
    isWhole: t.exposeBoolean('isWhole', {
      description:
        'The messages are the latest page, and replace those held. Else they are changes.',
    }),
    messages: t.expose('messages', { type: [MessageType] }),
    older: t.exposeInt('older', older),
  }),
});

const SummaryType = builder.objectRef<Summary>('ConversationSummary').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    kind: t.expose('kind', { type: Kind }),
    title: t.exposeString('title', title),
    isClosed: t.boolean({ resolve: ({ closed }) => closed === 1 }),
    unread: t.exposeInt('unread', { description: 'At most 100.' }),
    person: t.expose('person', { type: PersonCardType, ...optional }),
    names: t.exposeStringList('names', { description: 'A group’s other members.' }),
    last: t.expose('last', { type: MessageType, ...optional }),
  }),
});

export const ListType = pageType<Summary, ChatList>(SummaryType, (t) => ({
  rooms: t.expose('rooms', { type: [SummaryType], description: 'On the first page only.' }),
}));

export const TypistType = builder.objectRef<Typist>('ChatTypist').implement({
  fields: (t) => ({ accountId: t.exposeInt('accountId'), name: t.exposeString('name') }),
});
